op: signbit
summary: Whether the sign bit is set.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: signbit(x)
result: bool
bindings:
  numpy:
    call: np.signbit(x)
    out: np.signbit(x, out=out)
  torch:
    call: torch.signbit(x)
    out: torch.signbit(x, out=out)
  paddle: paddle.signbit(x)
