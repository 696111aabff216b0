op: acosh
aliases: [arccosh]
summary: The inverse hyperbolic cosine.
family: unary
inputs: [x]
dtypes: [all]
reference: acosh(x)
result: floating
bindings:
  numpy:
    call: np.arccosh(x)
    out: np.arccosh(x, out=out)
  torch:
    call: torch.acosh(x)
    inplace: x.acosh_()
    out: torch.acosh(x, out=out)
  paddle:
    call: paddle.acosh(x)
    inplace: x.acosh_()
    out: paddle.acosh(x, out=out)
  onnxruntime: Acosh(x)
