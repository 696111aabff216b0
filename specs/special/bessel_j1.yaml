op: bessel_j1
aliases: [j1]
summary: The Bessel function of the first kind, of order 1.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: j1(x)
result: floating
bindings:
  torch:
    call: torch.special.bessel_j1(x)
    out: torch.special.bessel_j1(x, out=out)
