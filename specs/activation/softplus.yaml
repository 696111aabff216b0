op: softplus
summary: A smooth ReLU, log(1 + exp(beta x)) / beta.
family: unary
inputs: [x]
params: {beta: [1.0, 2.0]}
dtypes: [floating]
reference: maximum(x, 0) + log1p(exp(-abs(beta * x))) / beta
conventions:
  - frameworks: [torch, paddle]
    reference: |
      smooth = maximum(x, 0) + log1p(exp(-abs(beta * x))) / beta
      where(beta * x > 20, either(x, smooth), smooth)
    source: Both document that softplus is linear where beta * x exceeds a threshold, 20 by default.
  - frameworks: [onnxruntime]
    requires: beta == 1
    source: ONNX's Softplus has no beta.
bindings:
  torch: torch.nn.functional.softplus(x, beta)
  paddle: paddle.nn.functional.softplus(x, beta)
  onnxruntime: Softplus(x)
