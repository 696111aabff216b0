op: hardswish
summary: The input times its hardsigmoid.
family: unary
inputs: [x]
dtypes: [floating]
reference: |
  gate = where(x > 3, 1, maximum(x + 3, 0) / 6)
  where(x == -inf, either(0, nan), x * gate)
bindings:
  torch:
    call: torch.nn.functional.hardswish(x)
    inplace: torch.nn.functional.hardswish(x, inplace=True)
  paddle: paddle.nn.functional.hardswish(x)
  onnxruntime: HardSwish(x)
