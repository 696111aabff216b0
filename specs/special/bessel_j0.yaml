op: bessel_j0
aliases: [j0]
summary: The Bessel function of the first kind, of order 0.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: j0(x)
result: floating
bindings:
  torch:
    call: torch.special.bessel_j0(x)
    out: torch.special.bessel_j0(x, out=out)
