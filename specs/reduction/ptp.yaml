op: ptp
summary: The greatest value along an axis less the least.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [real]
reference: max(x, axis, false) - min(x, axis, false)
undefined: count(x, axis) == 0
bindings:
  numpy: np.ptp(x, axis=axis)
