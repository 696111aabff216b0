op: deg2rad
aliases: [radians]
summary: Degrees to radians.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: x * (pi / 180)
result: floating
bindings:
  numpy:
    call: np.deg2rad(x)
    out: np.deg2rad(x, out=out)
  torch:
    call: torch.deg2rad(x)
    inplace: x.deg2rad_()
    out: torch.deg2rad(x, out=out)
  paddle: paddle.deg2rad(x)
