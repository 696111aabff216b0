op: multigammaln
aliases: [mvlgamma]
summary: The logarithm of the multivariate gamma function of dimension p.
family: unary
inputs: [x]
params: {p: [2, 3]}
dtypes: [bool, real]
reference: |
  terms = lgamma(expand_dims(x, -1) - arange(p) / 2)
  sum(terms, -1, false) + p * (p - 1) / 4 * log(pi)
result: floating
undefined: x <= (p - 1) / 2
bindings:
  torch:
    call: torch.mvlgamma(x, p)
    inplace: x.mvlgamma_(p)
    out: torch.mvlgamma(x, p, out=out)
  paddle:
    call: paddle.multigammaln(x, p)
    inplace: x.multigammaln_(p)
