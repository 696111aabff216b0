op: erf
summary: The error function.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: erf(x)
result: floating
bindings:
  torch:
    call: torch.erf(x)
    inplace: x.erf_()
    out: torch.erf(x, out=out)
  paddle:
    call: paddle.erf(x)
    inplace: paddle.erf_(x)
  onnxruntime: Erf(x)
