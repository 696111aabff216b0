op: nanmax
summary: The greatest value along an axis, NaN aside.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: where(all(isnan(x), axis, false), nan, max(where(isnan(x), -inf, x), axis, false))
undefined: count(x, axis) == 0
bindings:
  numpy: np.nanmax(x, axis=axis)
