op: fmin
summary: The lesser of two values; a NaN loses to a number.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: where(isnan(x), y, where(isnan(y), x, minimum(x, y)))
bindings:
  numpy:
    call: np.fmin(x, y)
    scalars: [x, y]
    out: np.fmin(x, y, out=out)
  torch:
    call: torch.fmin(x, y)
    out: torch.fmin(x, y, out=out)
  paddle: paddle.fmin(x, y)
