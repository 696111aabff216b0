op: angle
summary: The argument of a complex number, in radians.
family: unary
inputs: [x]
dtypes: [floating, complex]
reference: angle(x)
result: real
bindings:
  numpy: np.angle(x)
  torch:
    call: torch.angle(x)
    out: torch.angle(x, out=out)
  paddle: paddle.angle(x)
