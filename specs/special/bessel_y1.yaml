op: bessel_y1
aliases: [y1]
summary: The Bessel function of the second kind, of order 1.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: y1(x)
result: floating
bindings:
  torch:
    call: torch.special.bessel_y1(x)
    out: torch.special.bessel_y1(x, out=out)
