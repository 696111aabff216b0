op: tanh
summary: The hyperbolic tangent.
family: unary
inputs: [x]
dtypes: [all]
reference: tanh(x)
result: floating
bindings:
  numpy:
    call: np.tanh(x)
    out: np.tanh(x, out=out)
  torch:
    call: torch.tanh(x)
    inplace: x.tanh_()
    out: torch.tanh(x, out=out)
  paddle:
    call: paddle.tanh(x)
    inplace: x.tanh_()
    out: paddle.tanh(x, out=out)
  onnxruntime: Tanh(x)
