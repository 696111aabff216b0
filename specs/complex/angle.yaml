op: angle
summary: The argument of a complex number, in radians.
family: unary
inputs: [x]
dtypes: [floating, complex]
reference: angle(x)
result: real
conventions:
  - frameworks: [torch, paddle]
    dtypes: [floating]
    reference: where(x == 0, 0, angle(x))
    source: Both document an angle of zero for non-negative real numbers, and -0 is not less than zero.
bindings:
  numpy: np.angle(x)
  torch:
    call: torch.angle(x)
    out: torch.angle(x, out=out)
  paddle: paddle.angle(x)
