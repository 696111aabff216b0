op: trunc_divide
summary: The quotient, rounded towards zero to a whole number.
family: binary
inputs: [x, y]
dtypes: [real]
reference: trunc(x / y) if kind == "floating" else sign(x) * sign(y) * (abs(x) // abs(y))
conventions:
  - dtypes: [integer]
    undefined: y == 0 or x == lowest and y == -1
    source: The Array API leaves integer division by zero, and overflow, to the implementation.
bindings:
  torch:
    call: torch.divide(x, y, rounding_mode="trunc")
    scalars: [y]
    inplace: x.divide_(y, rounding_mode="trunc")
    out: torch.divide(x, y, rounding_mode="trunc", out=out)
  paddle:
    call: paddle.divide(x, y, rounding_mode="trunc")
    inplace: x.divide_(y, rounding_mode="trunc")
    out: paddle.divide(x, y, rounding_mode="trunc", out=out)
cases:
  - name: rounds towards zero
    x: [7, -7]
    y: [2, 2]
    expect: [3, -3]
