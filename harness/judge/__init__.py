"""Hold what a target returned to the bounds. Nothing here makes a call."""
