op: i0e
summary: The modified Bessel function i0, scaled by exp(-|x|).
family: unary
inputs: [x]
dtypes: [bool, real]
reference: i0e(x)
result: floating
bindings:
  torch:
    call: torch.special.i0e(x)
    out: torch.special.i0e(x, out=out)
  paddle: paddle.i0e(x)
