op: normalize
summary: Values divided by their 2-norm along an axis.
family: rowwise
inputs: [x]
params: {axis: [-1, 0], eps: 0x1p-14}
dtypes: [floating]
reference: x / maximum(sqrt(sum(x ** 2, axis)), eps)
conventions:
  - frameworks: [onnxruntime]
    reference: |
      norm = sqrt(sum(x ** 2, axis))
      where(norm == 0, 0, x / norm)
    source: ONNX's LpNormalization has no epsilon, and gives zero where the norm is zero.
bindings:
  torch: torch.nn.functional.normalize(x, dim=axis, eps=eps)
  paddle: paddle.nn.functional.normalize(x, axis=axis, epsilon=eps)
  onnxruntime: LpNormalization(x, axis=axis, p=2)
