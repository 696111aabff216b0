op: cummin
summary: The running minimum along an axis, and where each was found.
family: rowwise
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [bool, real]
reference: cummin(x, axis), cummin(x, axis)
result: [same, {dtype: int64, selects: x}]
conventions:
  - frameworks: [numpy]
    reference: cummin(x, axis)
    result: same
    source: ufunc.accumulate returns no indices.
bindings:
  numpy: np.minimum.accumulate(x, axis=axis)
  torch: torch.cummin(x, axis)
  paddle: paddle.cummin(x, axis=axis)
