op: nanprod
summary: The product along an axis, NaN aside.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: prod(where(isnan(x), 1, x), axis, false)
bindings:
  numpy: np.nanprod(x, axis=axis)
