"""JAX's binding for each op of the shipped catalog that it has."""

BINDINGS: dict[str, str] = {}
