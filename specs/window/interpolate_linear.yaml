op: interpolate_linear
summary: A signal doubled in length by linear interpolation between the centres of its samples.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
dtypes: [floating]
reference: |
  source = maximum(arange(2 * x.shape[2]) * 0.5 - 0.25, 0)
  share = source - floor(source)
  left = take(x, floor(source), 2)
  right = take(x, minimum(floor(source) + 1, x.shape[2] - 1), 2)
  blend = either((1 - share) * left + share * right, left + share * (right - left))
  where(share == 0, either(left, blend), blend)
bindings:
  torch: torch.nn.functional.interpolate(x, scale_factor=2, mode="linear")
  paddle: paddle.nn.functional.interpolate(x, scale_factor=2, mode="linear", data_format="NCW")
  onnxruntime: Resize(x, None, const([1, 1, 2], "float32"), mode="linear")
