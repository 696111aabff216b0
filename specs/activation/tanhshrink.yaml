op: tanhshrink
summary: The input less its tanh.
family: unary
inputs: [x]
dtypes: [all]
reference: x - tanh(x)
result: floating
bindings:
  torch: torch.nn.functional.tanhshrink(x)
  paddle: paddle.nn.functional.tanhshrink(x)
