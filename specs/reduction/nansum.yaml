op: nansum
summary: The sum along an axis, NaN aside.
family: reduction
inputs: [x]
params: {axis: [-1, 0, null]}
dtypes: [floating, complex]
reference: sum(where(isnan(x), 0, x), axis, false)
bindings:
  numpy: np.nansum(x, axis=axis)
  torch: torch.nansum(x, dim=axis)
  paddle: paddle.nansum(x, axis=axis)
