op: greater
aliases: [gt, greater_than]
summary: Whether x is above y.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: x > y
result: bool
bindings:
  numpy:
    call: np.greater(x, y)
    scalars: [x, y]
    out: np.greater(x, y, out=out)
  torch:
    call: torch.gt(x, y)
    scalars: [y]
    inplace: x.gt_(y)
    out: torch.gt(x, y, out=out)
  paddle:
    call: paddle.greater_than(x, y)
    scalars: [y]
    scalar_call: x > y
    inplace: x.greater_than_(y)
    out: paddle.greater_than(x, y, out=out)
  onnxruntime: Greater(x, y)
