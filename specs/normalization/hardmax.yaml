op: hardmax
summary: One at the first greatest value along an axis, and zero elsewhere.
family: rowwise
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: positions(x, axis) == argmax(x, axis)
# ONNX, which defines the op, gives NaN no rank.
undefined: any(isnan(x), axis)
bindings:
  onnxruntime: Hardmax(x, axis=axis)
