op: lgamma
aliases: [gammaln]
summary: The logarithm of the gamma function's magnitude.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: lgamma(x)
result: floating
bindings:
  torch:
    call: torch.lgamma(x)
    inplace: x.lgamma_()
    out: torch.lgamma(x, out=out)
  paddle:
    call: paddle.lgamma(x)
    inplace: x.lgamma_()
