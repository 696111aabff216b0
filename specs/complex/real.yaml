op: real
summary: The real part.
family: unary
inputs: [x]
dtypes: [numeric]
reference: real(x)
result: real
bindings:
  numpy: np.real(x)
  torch: torch.real(x)
  paddle: paddle.real(x)
