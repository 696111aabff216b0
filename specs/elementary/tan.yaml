op: tan
summary: The tangent.
family: unary
inputs: [x]
dtypes: [all]
reference: tan(x)
result: floating
bindings:
  numpy:
    call: np.tan(x)
    out: np.tan(x, out=out)
  torch:
    call: torch.tan(x)
    inplace: x.tan_()
    out: torch.tan(x, out=out)
  paddle:
    call: paddle.tan(x)
    inplace: x.tan_()
  onnxruntime: Tan(x)
