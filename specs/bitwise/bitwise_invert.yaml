op: bitwise_invert
aliases: [bitwise_not, invert]
summary: Every bit flipped.
family: unary
inputs: [x]
dtypes: [bool, integer]
reference: not x if kind == "bool" else -1 - x
bindings:
  numpy:
    call: np.invert(x)
    out: np.invert(x, out=out)
  torch:
    call: torch.bitwise_not(x)
    inplace: x.bitwise_not_()
    out: torch.bitwise_not(x, out=out)
  paddle:
    call: paddle.bitwise_not(x)
    inplace: x.bitwise_not_()
    out: paddle.bitwise_not(x, out=out)
  onnxruntime: BitwiseNot(x)
