op: logit
summary: The log-odds, the inverse of sigmoid.
family: unary
inputs: [x]
dtypes: [floating]
reference: log(x / (1 - x))
result: floating
bindings:
  torch:
    call: torch.logit(x)
    inplace: x.logit_()
    out: torch.logit(x, out=out)
  paddle:
    call: paddle.logit(x)
    inplace: x.logit_()
