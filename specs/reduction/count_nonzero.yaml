op: count_nonzero
summary: How many values along an axis are nonzero.
family: reduction
inputs: [x]
params: {axis: [-1, 0, null]}
dtypes: [all]
reference: sum(x != 0, axis, false)
result: int64
bindings:
  numpy: np.count_nonzero(x, axis=axis)
  torch: torch.count_nonzero(x, dim=axis)
  paddle: paddle.count_nonzero(x, axis=axis)
