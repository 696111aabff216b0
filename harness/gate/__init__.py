"""What changed: baselines, diffs and merged results."""
