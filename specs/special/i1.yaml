op: i1
summary: The modified Bessel function of the first kind, of order 1.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: i1(x)
result: floating
bindings:
  torch:
    call: torch.special.i1(x)
    out: torch.special.i1(x, out=out)
  paddle: paddle.i1(x)
