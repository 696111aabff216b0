op: spherical_bessel_j0
summary: The spherical Bessel function of the first kind, of order 0.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: where(x == 0, 1, where(isinf(x), 0, sin(x) / x))
result: floating
bindings:
  torch:
    call: torch.special.spherical_bessel_j0(x)
    out: torch.special.spherical_bessel_j0(x, out=out)
