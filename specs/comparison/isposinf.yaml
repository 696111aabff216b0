op: isposinf
summary: Whether a value is positive infinity.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: x == inf
result: bool
bindings:
  numpy: np.isposinf(x)
  torch: torch.isposinf(x)
  paddle: paddle.isposinf(x)
  onnxruntime: IsInf(x, detect_negative=0)
