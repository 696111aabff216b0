op: ndtri
summary: The quantile function of the standard normal distribution.
family: unary
inputs: [x]
dtypes: [floating]
reference: -sqrt(2) * erfcinv(2 * x)
bindings:
  torch:
    call: torch.special.ndtri(x)
    out: torch.special.ndtri(x, out=out)
cases:
  - name: upper quartile
    x: [0.75]
    expect: [0.674490]
