op: nancumsum
summary: The running sum along an axis, NaN aside.
family: rowwise
inputs: [x]
params: {axis: -1}
dtypes: [floating]
reference: cumsum(where(isnan(x), 0, x), axis)
bindings:
  numpy: np.nancumsum(x, axis=axis)
