op: global_avg_pool
summary: The mean of each channel of an image.
family: shaped
inputs:
  x: {shape: [batch, c, h, w]}
dtypes: [floating]
reference: mean(x, (2, 3))
bindings:
  torch: torch.nn.functional.adaptive_avg_pool2d(x, 1)
  paddle: paddle.nn.functional.adaptive_avg_pool2d(x, 1)
  onnxruntime: GlobalAveragePool(x)
