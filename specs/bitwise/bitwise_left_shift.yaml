op: bitwise_left_shift
aliases: [left_shift]
summary: The bits moved up; those that pass the top are lost.
family: binary
inputs: [x, y]
dtypes: [integer]
reference: x << minimum(maximum(y, 0), bits)
conventions:
  - undefined: y < 0
    source: The Array API requires a shift of at least 0.
  - frameworks: [onnxruntime]
    reference: x << where(y < 0, bits, minimum(y, bits))
    undefined: false
    source: ONNX's BitShift treats a negative shift as one by the whole width.
bindings:
  numpy:
    call: np.left_shift(x, y)
    scalars: [x, y]
    out: np.left_shift(x, y, out=out)
  torch:
    call: torch.bitwise_left_shift(x, y)
    scalars: [x, y]
    inplace: x.bitwise_left_shift_(y)
    out: torch.bitwise_left_shift(x, y, out=out)
  paddle:
    call: paddle.bitwise_left_shift(x, y)
    scalars: [x, y]
    scalar_call: x << y
    inplace: x.bitwise_left_shift_(y)
    out: paddle.bitwise_left_shift(x, y, out=out)
  onnxruntime:
    call: BitShift(x, y, direction="LEFT")
    opset: 28
