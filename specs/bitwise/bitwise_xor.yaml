op: bitwise_xor
summary: The bits that are set in exactly one operand.
family: binary
inputs: [x, y]
dtypes: [bool, integer]
reference: x ^ y
bindings:
  numpy:
    call: np.bitwise_xor(x, y)
    scalars: [x, y]
    out: np.bitwise_xor(x, y, out=out)
  torch:
    call: torch.bitwise_xor(x, y)
    scalars: [x, y]
    inplace: x.bitwise_xor_(y)
    out: torch.bitwise_xor(x, y, out=out)
  paddle:
    call: paddle.bitwise_xor(x, y)
    inplace: x.bitwise_xor_(y)
    out: paddle.bitwise_xor(x, y, out=out)
  onnxruntime: BitwiseXor(x, y)
