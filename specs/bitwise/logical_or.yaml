op: logical_or
summary: Whether either operand is nonzero.
family: binary
inputs: [x, y]
dtypes: [all]
reference: x != 0 or y != 0
result: bool
bindings:
  numpy:
    call: np.logical_or(x, y)
    scalars: [x, y]
    out: np.logical_or(x, y, out=out)
  torch:
    call: torch.logical_or(x, y)
    inplace: x.logical_or_(y)
    out: torch.logical_or(x, y, out=out)
  paddle:
    call: paddle.logical_or(x, y)
    inplace: x.logical_or_(y)
    out: paddle.logical_or(x, y, out=out)
  onnxruntime: Or(x, y)
