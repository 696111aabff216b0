op: abs
aliases: [absolute]
summary: The magnitude.
family: unary
inputs: [x]
dtypes: [all]
reference: abs(x)
result: real
bindings:
  numpy:
    call: np.abs(x)
    out: np.abs(x, out=out)
  torch:
    call: torch.abs(x)
    inplace: x.abs_()
    out: torch.abs(x, out=out)
  paddle:
    call: paddle.abs(x)
    inplace: x.abs_()
    out: paddle.abs(x, out=out)
  onnxruntime: Abs(x)
