op: cummax
summary: The running maximum along an axis, and where each was found.
family: rowwise
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [bool, real]
reference: cummax(x, axis), cummax(x, axis)
result: [same, {dtype: int64, selects: x}]
conventions:
  - frameworks: [numpy]
    reference: cummax(x, axis)
    result: same
    source: ufunc.accumulate returns no indices.
bindings:
  numpy: np.maximum.accumulate(x, axis=axis)
  torch: torch.cummax(x, axis)
  paddle: paddle.cummax(x, axis=axis)
