"""Hostile inputs for a spec, the same on every machine."""
