op: sin
summary: The sine.
family: unary
inputs: [x]
dtypes: [all]
reference: sin(x)
result: floating
bindings:
  numpy:
    call: np.sin(x)
    out: np.sin(x, out=out)
  torch:
    call: torch.sin(x)
    inplace: x.sin_()
    out: torch.sin(x, out=out)
  paddle:
    call: paddle.sin(x)
    inplace: x.sin_()
    out: paddle.sin(x, out=out)
  onnxruntime: Sin(x)
