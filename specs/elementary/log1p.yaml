op: log1p
summary: log(1 + x), accurate near zero.
family: unary
inputs: [x]
dtypes: [all]
reference: log1p(x)
result: floating
bindings:
  numpy:
    call: np.log1p(x)
    out: np.log1p(x, out=out)
  torch:
    call: torch.log1p(x)
    inplace: x.log1p_()
    out: torch.log1p(x, out=out)
  paddle:
    call: paddle.log1p(x)
    inplace: x.log1p_()
    out: paddle.log1p(x, out=out)
