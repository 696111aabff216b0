op: divmod
summary: The floored quotient and its remainder, together.
family: binary
inputs: [x, y]
dtypes: [real]
reference: x // y, x % y
result: [same, same]
conventions:
  - dtypes: [integer]
    undefined: y == 0 or x == lowest and y == -1
    source: The Array API leaves integer division by zero, and overflow, to the implementation.
  - dtypes: [floating]
    undefined: isinf(x) or isinf(y)
    source: The Array API allows both floor(x / y) and Python's rules for infinite operands.
bindings:
  numpy:
    call: np.divmod(x, y)
    scalars: [x, y]
