op: nanmean
summary: The mean along an axis, NaN aside.
family: reduction
inputs: [x]
params: {axis: [-1, 0, null]}
dtypes: [floating]
reference: sum(where(isnan(x), 0, x), axis, false) / sum(not isnan(x), axis, false)
bindings:
  numpy: np.nanmean(x, axis=axis)
  torch: torch.nanmean(x, dim=axis)
  paddle: paddle.nanmean(x, axis=axis)
