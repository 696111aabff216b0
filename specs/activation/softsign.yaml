op: softsign
summary: The input over one plus its magnitude.
family: unary
inputs: [x]
dtypes: [floating]
reference: where(isinf(x), either(sign(x), nan), x / (1 + abs(x)))
bindings:
  torch: torch.nn.functional.softsign(x)
  paddle: paddle.nn.functional.softsign(x)
  onnxruntime: Softsign(x)
