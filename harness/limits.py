"""How large an input may be. Each limit is far above real use; docs/limits.md lists them."""

FILE_BYTES = 16 * 2**20
"""One YAML file: a spec or a baseline."""
NESTING = 32
"""Lists and mappings within one another, aliases expanded."""
VALUES = 1_000_000
"""Keys, values, lists and mappings in one YAML file, aliases expanded."""
TEXT = 2 * FILE_BYTES
"""Characters in all of one YAML file's keys and values, aliases expanded."""
PROBLEMS = 100
"""Problems shown for one file. The rest are counted."""

FORMULA_LENGTH = 20_000
"""Characters in one formula or binding."""
FORMULA_DEPTH = 100
"""Operations within one another in a formula."""

TENSOR_SIZE = 2**26
"""Elements in one tensor, and so the largest size of a dimension."""
TENSOR_RANK = 8
"""Axes of one tensor that a spec declares or lists."""
COMBINATIONS = 1_000
"""Combinations of params in one spec."""
LISTED_CASES = 1_000
"""Cases written in one spec."""
CASES = 100_000
"""Cases in one cell, generated and listed."""
