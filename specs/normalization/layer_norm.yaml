op: layer_norm
summary: Each row shifted to mean 0 and scaled to variance 1, then weighted.
family: rowwise
inputs:
  x:
  weight: {shape: [n]}
  bias: {shape: [n], optional: true}
# Near the usual 1e-5, and exact in float32, which is how ONNX and Paddle store it.
params: {eps: 0x1p-17}
requires: n > 0
dtypes: [floating]
reference: |
  deviation = x - running_mean(x, -1)
  scaled = deviation / sqrt(mean(deviation ** 2, -1) + eps) * weight
  scaled if bias is None else scaled + bias
bindings:
  torch: torch.nn.functional.layer_norm(x, x.shape[-1:], weight, bias, eps)
  paddle: paddle.nn.functional.layer_norm(x, x.shape[-1:], weight, bias, eps)
  onnxruntime: LayerNormalization(x, weight, bias, epsilon=eps)
