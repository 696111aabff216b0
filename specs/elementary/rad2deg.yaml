op: rad2deg
aliases: [degrees]
summary: Radians to degrees.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: x * (180 / pi)
result: floating
bindings:
  numpy:
    call: np.rad2deg(x)
    out: np.rad2deg(x, out=out)
  torch:
    call: torch.rad2deg(x)
    inplace: x.rad2deg_()
    out: torch.rad2deg(x, out=out)
  paddle: paddle.rad2deg(x)
