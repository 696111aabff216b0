op: logical_and
summary: Whether both operands are nonzero.
family: binary
inputs: [x, y]
dtypes: [all]
reference: x != 0 and y != 0
result: bool
bindings:
  numpy:
    call: np.logical_and(x, y)
    scalars: [x, y]
    out: np.logical_and(x, y, out=out)
  torch:
    call: torch.logical_and(x, y)
    inplace: x.logical_and_(y)
    out: torch.logical_and(x, y, out=out)
  paddle:
    call: paddle.logical_and(x, y)
    inplace: x.logical_and_(y)
    out: paddle.logical_and(x, y, out=out)
  onnxruntime: And(x, y)
