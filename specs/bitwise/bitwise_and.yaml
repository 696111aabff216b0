op: bitwise_and
summary: The bits that are set in both operands.
family: binary
inputs: [x, y]
dtypes: [bool, integer]
reference: x & y
bindings:
  numpy:
    call: np.bitwise_and(x, y)
    scalars: [x, y]
    out: np.bitwise_and(x, y, out=out)
  torch:
    call: torch.bitwise_and(x, y)
    scalars: [x, y]
    inplace: x.bitwise_and_(y)
    out: torch.bitwise_and(x, y, out=out)
  paddle:
    call: paddle.bitwise_and(x, y)
    inplace: x.bitwise_and_(y)
    out: paddle.bitwise_and(x, y, out=out)
  onnxruntime: BitwiseAnd(x, y)
