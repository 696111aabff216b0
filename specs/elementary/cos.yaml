op: cos
summary: The cosine.
family: unary
inputs: [x]
dtypes: [all]
reference: cos(x)
result: floating
bindings:
  numpy:
    call: np.cos(x)
    out: np.cos(x, out=out)
  torch:
    call: torch.cos(x)
    inplace: x.cos_()
    out: torch.cos(x, out=out)
  paddle:
    call: paddle.cos(x)
    inplace: x.cos_()
    out: paddle.cos(x, out=out)
  onnxruntime: Cos(x)
