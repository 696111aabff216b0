"""How large an input may be. Each limit is far above real use; docs/limits.md lists them."""

FILE_BYTES = 16 * 2**20
"""A baseline, or any other YAML file but a spec."""
SPEC_BYTES = 2**20
NESTING = 32
"""Lists and mappings within one another, aliases expanded."""
VALUES = 2_000_000
"""Keys, values, lists and mappings written in one YAML file."""
ALIAS_VALUES = 100_000
"""The same, added by expanding its aliases."""
ALIAS_TEXT = 2_000_000
"""Characters added by expanding its aliases."""
PROBLEMS = 100
"""Problems shown for one file."""

FORMULA_LENGTH = 20_000
"""Characters in one formula or binding."""
FORMULA_DEPTH = 100
"""Operations within one another in a formula."""
NAME_LENGTH = 100
"""Characters in the name of an op, an input, a param or a dimension."""

TENSOR_SIZE = 2**26
"""Elements in one tensor, and so the largest size of a dimension."""
TENSOR_RANK = 8
"""Axes of one tensor that a spec declares or lists."""
COMBINATIONS = 1_000
"""Combinations of params in one spec."""
ENTRIES = 1_000
"""Entries in one of a spec's lists or mappings, such as its cases. A tensor is not such a list."""
CASES = 100_000
"""Cases in one cell, generated and listed."""
