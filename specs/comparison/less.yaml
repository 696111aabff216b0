op: less
aliases: [lt, less_than]
summary: Whether x is below y.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: x < y
result: bool
bindings:
  numpy:
    call: np.less(x, y)
    scalars: [x, y]
    out: np.less(x, y, out=out)
  torch:
    call: torch.lt(x, y)
    scalars: [y]
    inplace: x.lt_(y)
    out: torch.lt(x, y, out=out)
  paddle:
    call: paddle.less_than(x, y)
    scalars: [y]
    scalar_call: x < y
    inplace: x.less_than_(y)
    out: paddle.less_than(x, y, out=out)
  onnxruntime: Less(x, y)
