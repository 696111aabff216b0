op: flip
summary: The values in reverse order along an axis.
family: shaped
inputs:
  x: {shape: [m, n]}
params: {axis: [1, 0]}
dtypes: [all]
reference: flip(x, axis)
bindings:
  numpy: np.flip(x, axis)
  torch: torch.flip(x, [axis])
  paddle: paddle.flip(x, axis)
  onnxruntime: Slice(x, [-1], [-2**63], [axis], [-1])
