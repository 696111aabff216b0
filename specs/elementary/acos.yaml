op: acos
aliases: [arccos]
summary: The inverse cosine.
family: unary
inputs: [x]
dtypes: [all]
reference: acos(x)
result: floating
bindings:
  numpy:
    call: np.arccos(x)
    out: np.arccos(x, out=out)
  torch:
    call: torch.acos(x)
    inplace: x.acos_()
    out: torch.acos(x, out=out)
  paddle:
    call: paddle.acos(x)
    inplace: x.acos_()
    out: paddle.acos(x, out=out)
  onnxruntime: Acos(x)
