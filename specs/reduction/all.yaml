op: all
summary: Whether every value along an axis is nonzero.
family: reduction
inputs: [x]
params: {axis: [-1, 0, null]}
dtypes: [all]
reference: all(x, axis, false)
result: bool
conventions:
  - frameworks: [torch]
    dtypes: [uint8]
    result: uint8
    source: torch.all documents uint8 for uint8 input.
bindings:
  numpy: np.all(x, axis=axis)
  torch: torch.all(x, dim=axis)
  paddle: paddle.all(x, axis=axis)
