op: frac
summary: The fractional part, which has the value's sign.
family: unary
inputs: [x]
dtypes: [real]
reference: x - trunc(x)
bindings:
  torch:
    call: torch.frac(x)
    inplace: x.frac_()
    out: torch.frac(x, out=out)
  paddle:
    call: paddle.frac(x)
    inplace: x.frac_()
    out: paddle.frac(x, out=out)
