op: nanstd
summary: The standard deviation along an axis, NaN aside.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: |
  present = sum(not isnan(x), axis)
  deviation = where(isnan(x), 0, x - sum(where(isnan(x), 0, x), axis) / present)
  squeeze(sqrt(sum(deviation ** 2, axis) / present), axis)
bindings:
  numpy: np.nanstd(x, axis=axis)
