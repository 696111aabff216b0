op: sort
summary: The values in order along an axis, with NaN as the greatest.
family: rowwise
inputs: [x]
params:
  - {axis: [-1, 0], descending: false}
  - {axis: -1, descending: true}
dtypes: [bool, real]
reference: flip(sort(x, axis), axis) if descending else sort(x, axis)
conventions:
  - frameworks: [numpy]
    requires: not descending
    source: np.sort only ascends.
bindings:
  numpy: np.sort(x, axis=axis)
  torch: torch.sort(x, dim=axis, descending=descending).values
  paddle: paddle.sort(x, axis=axis, descending=descending)
