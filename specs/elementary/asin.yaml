op: asin
aliases: [arcsin]
summary: The inverse sine.
family: unary
inputs: [x]
dtypes: [all]
reference: asin(x)
result: floating
bindings:
  numpy:
    call: np.arcsin(x)
    out: np.arcsin(x, out=out)
  torch:
    call: torch.asin(x)
    inplace: x.asin_()
    out: torch.asin(x, out=out)
  paddle:
    call: paddle.asin(x)
    inplace: x.asin_()
  onnxruntime: Asin(x)
