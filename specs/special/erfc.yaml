op: erfc
summary: The complementary error function, 1 - erf(x).
family: unary
inputs: [x]
dtypes: [bool, real]
reference: erfc(x)
result: floating
bindings:
  torch:
    call: torch.erfc(x)
    inplace: x.erfc_()
    out: torch.erfc(x, out=out)
