op: atan2
summary: The angle of the point (y, x), from its two coordinates.
family: binary
inputs: [x, y]
dtypes: [floating]
reference: atan2(x, y)
aliases: [arctan2]
bindings:
  numpy:
    call: np.arctan2(x, y)
    scalars: [x, y]
    out: np.arctan2(x, y, out=out)
  torch:
    call: torch.atan2(x, y)
    out: torch.atan2(x, y, out=out)
  paddle:
    call: paddle.atan2(x, y)
