op: batch_norm
summary: Each channel normalized by a given mean and variance, then weighted, as in inference.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
  center: {shape: [c]}
  variance: {shape: [c], range: [0, inf]}
  weight: {shape: [c]}
  bias: {shape: [c]}
# Near the usual 1e-5, and exact in float32, which is how ONNX and Paddle store it.
params: {eps: 0x1p-17}
dtypes: [floating]
# Inference is commonly defined both ways: as written, and folded into one scale and shift.
reference: |
  scale = (weight / sqrt(variance + eps))[:, None]
  either((x - center[:, None]) * scale + bias[:, None], x * scale + (bias[:, None] - center[:, None] * scale))
bindings:
  torch: torch.nn.functional.batch_norm(x, center, variance, weight, bias, eps=eps)
  paddle: paddle.nn.functional.batch_norm(x, center, variance, weight, bias, epsilon=eps, data_format="NCL")
  onnxruntime: BatchNormalization(x, weight, bias, center, variance, epsilon=eps)
