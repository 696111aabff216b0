op: sqrt
summary: The square root.
family: unary
inputs: [x]
dtypes: [all]
reference: sqrt(x)
result: floating
bindings:
  numpy:
    call: np.sqrt(x)
    out: np.sqrt(x, out=out)
  torch:
    call: torch.sqrt(x)
    inplace: x.sqrt_()
    out: torch.sqrt(x, out=out)
  paddle:
    call: paddle.sqrt(x)
    inplace: x.sqrt_()
    out: paddle.sqrt(x, out=out)
  onnxruntime: Sqrt(x)
