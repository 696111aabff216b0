op: fmax
summary: The greater of two values; a NaN loses to a number.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: where(isnan(x), y, where(isnan(y), x, maximum(x, y)))
bindings:
  numpy:
    call: np.fmax(x, y)
    scalars: [x, y]
    out: np.fmax(x, y, out=out)
  torch:
    call: torch.fmax(x, y)
    out: torch.fmax(x, y, out=out)
  paddle: paddle.fmax(x, y)
