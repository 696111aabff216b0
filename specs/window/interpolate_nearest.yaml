op: interpolate_nearest
summary: An image doubled in size by repeating its pixels.
family: shaped
inputs:
  x: {shape: [batch, c, h, w]}
dtypes: [real]
reference: |
  taller = take(x, floor(arange(2 * x.shape[2]) * 0.5), 2)
  take(taller, floor(arange(2 * x.shape[3]) * 0.5), 3)
bindings:
  torch: torch.nn.functional.interpolate(x, scale_factor=2, mode="nearest")
  paddle: paddle.nn.functional.interpolate(x, scale_factor=2, mode="nearest")
  onnxruntime: Resize(x, None, const([1, 1, 2, 2], "float32"), mode="nearest")
