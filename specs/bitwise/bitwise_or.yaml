op: bitwise_or
summary: The bits that are set in either operand.
family: binary
inputs: [x, y]
dtypes: [bool, integer]
reference: x | y
bindings:
  numpy:
    call: np.bitwise_or(x, y)
    scalars: [x, y]
    out: np.bitwise_or(x, y, out=out)
  torch:
    call: torch.bitwise_or(x, y)
    scalars: [x, y]
    inplace: x.bitwise_or_(y)
    out: torch.bitwise_or(x, y, out=out)
  paddle:
    call: paddle.bitwise_or(x, y)
    inplace: x.bitwise_or_(y)
    out: paddle.bitwise_or(x, y, out=out)
  onnxruntime: BitwiseOr(x, y)
