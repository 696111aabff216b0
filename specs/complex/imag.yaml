op: imag
summary: The imaginary part.
family: unary
inputs: [x]
dtypes: [numeric]
reference: imag(x)
result: real
bindings:
  numpy: np.imag(x)
  torch: torch.imag(x)
  paddle: paddle.imag(x)
