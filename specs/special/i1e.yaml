op: i1e
summary: The modified Bessel function i1, scaled by exp(-|x|).
family: unary
inputs: [x]
dtypes: [bool, real]
reference: i1e(x)
result: floating
bindings:
  torch:
    call: torch.special.i1e(x)
    out: torch.special.i1e(x, out=out)
  paddle: paddle.i1e(x)
