op: entr
summary: The entropy term -x log(x), and minus infinity below zero.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: where(x < 0, -inf, where(x == 0, 0, -x * log(x)))
result: floating
bindings:
  torch:
    call: torch.special.entr(x)
    out: torch.special.entr(x, out=out)
