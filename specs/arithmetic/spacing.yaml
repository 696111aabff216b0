op: spacing
summary: The distance to the next representable value away from zero.
family: unary
inputs: [x]
dtypes: [floating]
reference: |
  step = nextafter(x, where(x < 0, -inf, inf), dtype) - x
  where(isinf(x), nan, where(x == 0 and signbit(x), either(step, -step), step))
bindings:
  numpy:
    call: np.spacing(x)
    out: np.spacing(x, out=out)
