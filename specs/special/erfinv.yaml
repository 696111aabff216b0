op: erfinv
summary: The inverse of the error function.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: erfinv(x)
result: floating
bindings:
  torch:
    call: torch.erfinv(x)
    inplace: x.erfinv_()
    out: torch.erfinv(x, out=out)
  paddle:
    call: paddle.erfinv(x)
    inplace: x.erfinv_()
