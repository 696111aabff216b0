op: positive
summary: Each value unchanged.
family: unary
inputs: [x]
dtypes: [numeric]
reference: x
bindings:
  numpy:
    call: np.positive(x)
    out: np.positive(x, out=out)
  torch: torch.positive(x)
  paddle: paddle.positive(x)
  onnxruntime: Identity(x)
