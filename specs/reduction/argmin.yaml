op: argmin
summary: The first position of the least value along an axis, or of a NaN.
family: reduction
inputs: [x]
params: {axis: [-1, 0, 1]}
dtypes: [bool, real]
reference: argmin(x, axis, false)
result: int64
undefined: count(x, axis) == 0
conventions:
  - frameworks: [paddle, onnxruntime]
    undefined: count(x, axis) == 0 or any(isnan(x), axis)
    source: Neither paddle.argmin nor ONNX's ArgMin gives NaN a rank.
bindings:
  numpy: np.argmin(x, axis=axis)
  torch: torch.argmin(x, dim=axis)
  paddle: paddle.argmin(x, axis=axis)
  onnxruntime: ArgMin(x, axis=axis, keepdims=0)
