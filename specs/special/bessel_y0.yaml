op: bessel_y0
aliases: [y0]
summary: The Bessel function of the second kind, of order 0.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: y0(x)
result: floating
bindings:
  torch:
    call: torch.special.bessel_y0(x)
    out: torch.special.bessel_y0(x, out=out)
