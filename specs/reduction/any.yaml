op: any
summary: Whether some value along an axis is nonzero.
family: reduction
inputs: [x]
params: {axis: [-1, 0, null]}
dtypes: [all]
reference: any(x, axis, false)
result: bool
conventions:
  - frameworks: [torch]
    dtypes: [uint8]
    result: uint8
    source: torch.any documents uint8 for uint8 input.
bindings:
  numpy: np.any(x, axis=axis)
  torch: torch.any(x, dim=axis)
  paddle: paddle.any(x, axis=axis)
