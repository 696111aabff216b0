op: hardswish
summary: The input times its hardsigmoid.
family: unary
inputs: [x]
dtypes: [floating]
reference: |
  gate = where(x > 3, 1, maximum(x + 3, 0) / 6)
  where(x == -inf, either(0, nan), x * gate)
conventions:
  - frameworks: [onnxruntime]
    reference: |
      gate = minimum(maximum(x / 6 + 0.5, 0), 1)
      where(x == -inf, either(0, nan), x * gate)
    source: ONNX defines HardSwish's gate as alpha * x + beta, clipped, with alpha = 1/6 and beta = 0.5.
bindings:
  torch:
    call: torch.nn.functional.hardswish(x)
    inplace: torch.nn.functional.hardswish(x, inplace=True)
  paddle: paddle.nn.functional.hardswish(x)
  onnxruntime: HardSwish(x)
