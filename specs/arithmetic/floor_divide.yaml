op: floor_divide
summary: The quotient, rounded down to a whole number.
family: binary
inputs: [x, y]
dtypes: [real]
reference: x // y
conventions:
  - dtypes: [integer]
    undefined: y == 0 or x == lowest and y == -1
    source: The Array API leaves integer division by zero, and overflow, to the implementation.
  - dtypes: [floating]
    undefined: isinf(x) or isinf(y)
    source: The Array API allows both floor(x / y) and Python's rules for infinite operands.
bindings:
  numpy:
    call: np.floor_divide(x, y)
    scalars: [x, y]
    out: np.floor_divide(x, y, out=out)
  torch:
    call: torch.floor_divide(x, y)
    scalars: [y]
    inplace: x.floor_divide_(y)
    out: torch.floor_divide(x, y, out=out)
  paddle:
    call: paddle.floor_divide(x, y)
    scalars: [x, y]
    scalar_call: x // y
    inplace: x.floor_divide_(y)
    out: paddle.floor_divide(x, y, out=out)
