"""The true value of a formula, and the bound that any sound kernel stays within."""
