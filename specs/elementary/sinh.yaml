op: sinh
summary: The hyperbolic sine.
family: unary
inputs: [x]
dtypes: [all]
reference: sinh(x)
result: floating
bindings:
  numpy:
    call: np.sinh(x)
    out: np.sinh(x, out=out)
  torch:
    call: torch.sinh(x)
    inplace: x.sinh_()
    out: torch.sinh(x, out=out)
  paddle:
    call: paddle.sinh(x)
    inplace: x.sinh_()
    out: paddle.sinh(x, out=out)
  onnxruntime: Sinh(x)
