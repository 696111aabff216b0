op: atan2
aliases: [arctan2]
summary: The angle of the point with ordinate x and abscissa y.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: atan2(x, y)
result: floating
conventions:
  - frameworks: [paddle]
    dtypes: [int32, int64]
    result: float64
    source: Documented to give float64 for integers.
bindings:
  numpy:
    call: np.arctan2(x, y)
    scalars: [x, y]
    out: np.arctan2(x, y, out=out)
  torch:
    call: torch.atan2(x, y)
    inplace: x.atan2_(y)
    out: torch.atan2(x, y, out=out)
  paddle: paddle.atan2(x, y)
