"""Plant the usual faults in a spec's formula, to see whether its cases catch them."""
