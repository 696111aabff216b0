op: frexp
summary: A mantissa in [0.5, 1) and its power of two.
family: unary
inputs: [x]
dtypes: [floating]
reference: |
  exponent = where(isfinite(x) and x != 0, logb(x) + 1, 0)
  ldexp(x, -exponent), where(isfinite(x), exponent, either(0, either(-2 ** 31, 2 ** 31 - 1)))
result: [same, int32]
conventions:
  - frameworks: [paddle]
    reference: |
      exponent = where(isfinite(x) and x != 0, logb(x) + 1, 0)
      ldexp(x, -exponent), where(isfinite(x), exponent, either(nan, either(-inf, inf)))
    result: [same, same]
    source: paddle.frexp documents that the exponent has the input's dtype.
bindings:
  numpy: np.frexp(x)
  torch: torch.frexp(x)
  paddle: paddle.frexp(x)
