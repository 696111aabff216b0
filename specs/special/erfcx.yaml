op: erfcx
summary: The scaled complementary error function, exp(x**2) erfc(x).
family: unary
inputs: [x]
dtypes: [bool, real]
reference: erfcx(x)
result: floating
bindings:
  torch:
    call: torch.special.erfcx(x)
    out: torch.special.erfcx(x, out=out)
