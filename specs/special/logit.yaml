op: logit
summary: The log-odds, the inverse of sigmoid, of the input clipped to [eps, 1 - eps].
family: unary
inputs: [x]
params: {eps: [null, 0.0625]}
dtypes: [bool, real]
reference: |
  p = x if eps is None else minimum(maximum(x, eps), 1 - eps)
  where(abs(p - 0.5) < 0.25, 2 * atanh(2 * p - 1), log(p / (1 - p)))
result: floating
bindings:
  torch:
    call: torch.logit(x, eps)
    inplace: x.logit_(eps)
    out: torch.logit(x, eps, out=out)
  paddle:
    call: paddle.logit(x, eps)
    inplace: x.logit_(eps)
cases:
  - name: either branch
    x: [0.125, 0.625]
    expect: [-1.94591, 0.510826]
