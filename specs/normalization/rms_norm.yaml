op: rms_norm
summary: Each row scaled to a mean square of 1, then weighted.
family: rowwise
inputs:
  x:
  weight: {shape: [n]}
# Near the usual 1e-5, and exact in float32, which is how ONNX and Paddle store it.
params: {eps: 0x1p-17}
requires: n > 0
dtypes: [floating]
reference: x / sqrt(mean(x ** 2, -1) + eps) * weight
bindings:
  torch: torch.nn.functional.rms_norm(x, x.shape[-1:], weight, eps)
  paddle: paddle.nn.functional.rms_norm(x, x.shape[-1:], weight, eps)
  onnxruntime:
    call: RMSNormalization(x, weight, epsilon=eps)
    opset: 23
