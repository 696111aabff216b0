"""The spec model, and reading it from YAML."""
