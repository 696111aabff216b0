"""The adapter contract, the worker loop and one module per framework."""
