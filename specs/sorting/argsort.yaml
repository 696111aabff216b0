op: argsort
summary: The indices that sort an axis stably, with NaN last.
family: rowwise
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [bool, real]
reference: argsort(x, axis)
result: int64
bindings:
  numpy: np.argsort(x, axis=axis, kind="stable")
  torch: torch.argsort(x, dim=axis, stable=True)
  paddle: paddle.argsort(x, axis=axis, stable=True)
