op: spacing
summary: The distance to the next representable value away from zero.
family: unary
inputs: [x]
dtypes: [floating]
reference: where(isinf(x), nan, nextafter(x, where(x < 0, -inf, inf), dtype) - x)
tolerance: exact
bindings:
  numpy:
    call: np.spacing(x)
    out: np.spacing(x, out=out)
