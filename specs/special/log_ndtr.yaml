op: log_ndtr
summary: The logarithm of the standard normal distribution function.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: |
  t = x / sqrt(2)
  where(x < -1, log(erfcx(-t) / 2) - t * t, log1p(-erfc(t) / 2))
result: floating
bindings:
  torch:
    call: torch.special.log_ndtr(x)
    out: torch.special.log_ndtr(x, out=out)
cases:
  - name: either branch
    x: [-2, 1]
    expect: [-3.78318, -0.172754]
