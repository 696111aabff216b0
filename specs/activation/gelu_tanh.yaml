op: gelu_tanh
summary: GELU's tanh approximation, x (1 + tanh(u)) / 2 with u a cubic in x.
family: unary
inputs: [x]
dtypes: [floating]
reference: |
  u = sqrt(2 / pi) * (x + 0.044715 * x * square(x))
  where(x == -inf, either(0, nan), x / (1 + exp(-2 * u)))
bindings:
  torch: torch.nn.functional.gelu(x, approximate="tanh")
  paddle: paddle.nn.functional.gelu(x, approximate=True)
  onnxruntime: Gelu(x, approximate="tanh")
cases:
  - name: either side of zero
    x: [-1, 1]
    expect: [-0.158808, 0.841192]
