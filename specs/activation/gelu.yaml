op: gelu
summary: The input times the normal distribution function of it.
family: unary
inputs: [x]
dtypes: [floating]
reference: where(x == -inf, either(0, nan), x * (erfc(-x / sqrt(2)) / 2))
bindings:
  torch: torch.nn.functional.gelu(x)
  paddle: paddle.nn.functional.gelu(x)
  onnxruntime: Gelu(x)
