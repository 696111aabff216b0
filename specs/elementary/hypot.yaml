op: hypot
summary: The length of the vector (x, y), with no undue overflow.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: hypot(x, y)
result: floating
bindings:
  numpy:
    call: np.hypot(x, y)
    scalars: [x, y]
    out: np.hypot(x, y, out=out)
  torch:
    call: torch.hypot(x, y)
    inplace: x.hypot_(y)
    out: torch.hypot(x, y, out=out)
  paddle:
    call: paddle.hypot(x, y)
    inplace: x.hypot_(y)
