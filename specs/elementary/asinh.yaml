op: asinh
aliases: [arcsinh]
summary: The inverse hyperbolic sine.
family: unary
inputs: [x]
dtypes: [all]
reference: asinh(x)
result: floating
bindings:
  numpy:
    call: np.arcsinh(x)
    out: np.arcsinh(x, out=out)
  torch:
    call: torch.asinh(x)
    inplace: x.asinh_()
    out: torch.asinh(x, out=out)
  paddle:
    call: paddle.asinh(x)
    inplace: x.asinh_()
  onnxruntime: Asinh(x)
