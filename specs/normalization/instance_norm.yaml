op: instance_norm
summary: Each channel of each sample shifted to mean 0 and scaled to variance 1, then weighted.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
  weight: {shape: [c]}
  bias: {shape: [c]}
# Near the usual 1e-5, and exact in float32, which is how ONNX and Paddle store it.
params: {eps: 0x1p-17}
dtypes: [floating]
reference: |
  deviation = x - running_mean(x, -1)
  deviation / sqrt(mean(deviation ** 2, -1) + eps) * weight[:, None] + bias[:, None]
conventions:
  - frameworks: [torch]
    requires: n > 1
    source: Its argument check expects more than one spatial element.
bindings:
  torch: torch.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)
  paddle: paddle.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps, data_format="NCL")
  onnxruntime: InstanceNormalization(x, weight, bias, epsilon=eps)
