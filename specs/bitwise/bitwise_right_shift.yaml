op: bitwise_right_shift
aliases: [right_shift]
summary: The bits moved down, with copies of the sign bit above them.
family: binary
inputs: [x, y]
dtypes: [integer]
reference: x >> minimum(maximum(y, 0), bits)
conventions:
  - undefined: y < 0
    source: The Array API requires a shift of at least 0.
  - frameworks: [onnxruntime]
    reference: x >> where(y < 0, bits, minimum(y, bits))
    undefined: false
    source: ONNX's BitShift treats a negative shift as one by the whole width.
bindings:
  numpy:
    call: np.right_shift(x, y)
    scalars: [x, y]
    out: np.right_shift(x, y, out=out)
  torch:
    call: torch.bitwise_right_shift(x, y)
    scalars: [x, y]
    inplace: x.bitwise_right_shift_(y)
    out: torch.bitwise_right_shift(x, y, out=out)
  paddle:
    call: paddle.bitwise_right_shift(x, y)
    scalars: [x, y]
    scalar_call: x >> y
    inplace: x.bitwise_right_shift_(y)
    out: paddle.bitwise_right_shift(x, y, out=out)
  onnxruntime:
    call: BitShift(x, y, direction="RIGHT")
    opset: 28
