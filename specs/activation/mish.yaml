op: mish
summary: The input times the tanh of its softplus.
family: unary
inputs: [x]
dtypes: [floating]
reference: |
  softplus = maximum(x, 0) + log1p(exp(-abs(x)))
  where(x == -inf, either(0, nan), x * tanh(softplus))
bindings:
  torch:
    call: torch.nn.functional.mish(x)
    inplace: torch.nn.functional.mish(x, inplace=True)
  paddle: paddle.nn.functional.mish(x)
  onnxruntime: Mish(x)
