op: expm1
summary: exp(x) - 1, accurate near zero.
family: unary
inputs: [x]
dtypes: [all]
reference: expm1(x)
result: floating
bindings:
  numpy:
    call: np.expm1(x)
    out: np.expm1(x, out=out)
  torch:
    call: torch.expm1(x)
    inplace: x.expm1_()
    out: torch.expm1(x, out=out)
  paddle:
    call: paddle.expm1(x)
    inplace: paddle.expm1_(x)
    out: paddle.expm1(x, out=out)
