op: greater_equal
aliases: [ge]
summary: Whether x is at least y.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: x >= y
result: bool
bindings:
  numpy:
    call: np.greater_equal(x, y)
    scalars: [x, y]
    out: np.greater_equal(x, y, out=out)
  torch:
    call: torch.ge(x, y)
    scalars: [y]
    inplace: x.ge_(y)
    out: torch.ge(x, y, out=out)
  paddle:
    call: paddle.greater_equal(x, y)
    scalars: [y]
    scalar_call: x >= y
    inplace: x.greater_equal_(y)
    out: paddle.greater_equal(x, y, out=out)
  onnxruntime: GreaterOrEqual(x, y)
