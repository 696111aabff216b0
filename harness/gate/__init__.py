"""The regression gate: the baseline, the verdict, and comparisons between runs and releases."""
