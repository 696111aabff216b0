op: cosh
summary: The hyperbolic cosine.
family: unary
inputs: [x]
dtypes: [all]
reference: cosh(x)
result: floating
bindings:
  numpy:
    call: np.cosh(x)
    out: np.cosh(x, out=out)
  torch:
    call: torch.cosh(x)
    inplace: x.cosh_()
    out: torch.cosh(x, out=out)
  paddle:
    call: paddle.cosh(x)
    inplace: x.cosh_()
    out: paddle.cosh(x, out=out)
  onnxruntime: Cosh(x)
