op: less_equal
aliases: [le]
summary: Whether x is at most y.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: x <= y
result: bool
bindings:
  numpy:
    call: np.less_equal(x, y)
    scalars: [x, y]
    out: np.less_equal(x, y, out=out)
  torch:
    call: torch.le(x, y)
    scalars: [y]
    inplace: x.le_(y)
    out: torch.le(x, y, out=out)
  paddle:
    call: paddle.less_equal(x, y)
    scalars: [y]
    scalar_call: x <= y
    inplace: x.less_equal_(y)
    out: paddle.less_equal(x, y, out=out)
  onnxruntime: LessOrEqual(x, y)
