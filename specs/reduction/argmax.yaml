op: argmax
summary: The first position of the greatest value along an axis, or of a NaN.
family: reduction
inputs: [x]
params: {axis: [-1, 0, 1]}
dtypes: [bool, real]
reference: argmax(x, axis, false)
result: int64
undefined: count(x, axis) == 0
conventions:
  - frameworks: [paddle, onnxruntime]
    undefined: count(x, axis) == 0 or any(isnan(x), axis)
    source: Neither paddle.argmax nor ONNX's ArgMax gives NaN a rank.
bindings:
  numpy: np.argmax(x, axis=axis)
  torch: torch.argmax(x, dim=axis)
  paddle: paddle.argmax(x, axis=axis)
  onnxruntime: ArgMax(x, axis=axis, keepdims=0)
