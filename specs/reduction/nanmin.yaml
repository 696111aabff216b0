op: nanmin
summary: The least value along an axis, NaN aside.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: where(all(isnan(x), axis, false), nan, min(where(isnan(x), inf, x), axis, false))
undefined: count(x, axis) == 0
bindings:
  numpy: np.nanmin(x, axis=axis)
