op: isreal
summary: Whether a value has no imaginary part.
family: unary
inputs: [x]
dtypes: [all]
reference: imag(x) == 0
result: bool
bindings:
  numpy: np.isreal(x)
  torch: torch.isreal(x)
  paddle: paddle.isreal(x)
