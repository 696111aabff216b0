op: trunc
aliases: [fix]
summary: The value without its fractional part.
family: unary
inputs: [x]
dtypes: [real]
reference: trunc(x)
bindings:
  numpy:
    call: np.trunc(x)
    out: np.trunc(x, out=out)
  torch:
    call: torch.trunc(x)
    inplace: x.trunc_()
    out: torch.trunc(x, out=out)
  paddle:
    call: paddle.trunc(x)
    inplace: x.trunc_()
