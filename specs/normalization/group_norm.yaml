op: group_norm
summary: Each group of channels shifted to mean 0 and scaled to variance 1, then weighted.
family: shaped
inputs:
  x: {shape: [batch, groups * c, n]}
  weight: {shape: [groups * c]}
  bias: {shape: [groups * c]}
# Near the usual 1e-5, and exact in float32, which is how ONNX and Paddle store it.
params: {groups: 2, eps: 0x1p-17}
dtypes: [floating]
reference: |
  grouped = reshape(x, (x.shape[0], groups, x.shape[1] // groups * x.shape[2]))
  deviation = grouped - running_mean(grouped, -1)
  scaled = deviation / sqrt(mean(deviation ** 2, -1) + eps)
  reshape(scaled, x.shape) * weight[:, None] + bias[:, None]
bindings:
  torch: torch.nn.functional.group_norm(x, groups, weight, bias, eps)
  paddle: paddle.nn.functional.group_norm(x, groups, eps, weight, bias, "NCL")
  onnxruntime: GroupNormalization(x, weight, bias, epsilon=eps, num_groups=groups)
