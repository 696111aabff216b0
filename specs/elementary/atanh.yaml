op: atanh
aliases: [arctanh]
summary: The inverse hyperbolic tangent.
family: unary
inputs: [x]
dtypes: [all]
reference: atanh(x)
result: floating
bindings:
  numpy:
    call: np.arctanh(x)
    out: np.arctanh(x, out=out)
  torch:
    call: torch.atanh(x)
    inplace: x.atanh_()
    out: torch.atanh(x, out=out)
  paddle:
    call: paddle.atanh(x)
    inplace: x.atanh_()
    out: paddle.atanh(x, out=out)
  onnxruntime: Atanh(x)
