op: isinf
summary: Whether a value is infinite.
family: unary
inputs: [x]
dtypes: [all]
reference: isinf(x)
result: bool
bindings:
  numpy:
    call: np.isinf(x)
    out: np.isinf(x, out=out)
  torch: torch.isinf(x)
  paddle: paddle.isinf(x)
  onnxruntime: IsInf(x)
