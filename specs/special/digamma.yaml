op: digamma
aliases: [psi]
summary: The derivative of the gamma function's logarithm.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: digamma(x)
result: floating
bindings:
  torch:
    call: torch.digamma(x)
    inplace: x.digamma_()
    out: torch.digamma(x, out=out)
  paddle:
    call: paddle.digamma(x)
    inplace: x.digamma_()
