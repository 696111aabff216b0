"""Choose the cells of a run, check them, and spread the work over processes."""
