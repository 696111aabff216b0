op: global_max_pool
summary: The greatest value in each channel of an image.
family: shaped
inputs:
  x: {shape: [batch, c, h, w]}
dtypes: [floating]
reference: max(x, (2, 3))
bindings:
  torch: torch.nn.functional.adaptive_max_pool2d(x, 1)
  paddle: paddle.nn.functional.adaptive_max_pool2d(x, 1)
  onnxruntime: GlobalMaxPool(x)
