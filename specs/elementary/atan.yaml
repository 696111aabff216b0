op: atan
aliases: [arctan]
summary: The inverse tangent.
family: unary
inputs: [x]
dtypes: [all]
reference: atan(x)
result: floating
bindings:
  numpy:
    call: np.arctan(x)
    out: np.arctan(x, out=out)
  torch:
    call: torch.atan(x)
    inplace: x.atan_()
    out: torch.atan(x, out=out)
  paddle:
    call: paddle.atan(x)
    inplace: x.atan_()
  onnxruntime: Atan(x)
