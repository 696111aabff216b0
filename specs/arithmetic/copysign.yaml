op: copysign
summary: The first operand's magnitude with the second's sign.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: copysign(x, y)
result: floating
conventions:
  - frameworks: [paddle]
    dtypes: [bool, integer]
    reference: where(y < 0, -abs(x), abs(x))
    result: same
    source: paddle.copysign documents that the result has the input's dtype.
bindings:
  numpy:
    call: np.copysign(x, y)
    scalars: [x, y]
    out: np.copysign(x, y, out=out)
  torch:
    call: torch.copysign(x, y)
    scalars: [y]
    inplace: x.copysign_(y)
    out: torch.copysign(x, y, out=out)
  paddle:
    call: paddle.copysign(x, y)
    scalars: [y]
    inplace: x.copysign_(y)
