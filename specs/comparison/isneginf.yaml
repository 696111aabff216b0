op: isneginf
summary: Whether a value is negative infinity.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: x == -inf
result: bool
bindings:
  numpy: np.isneginf(x)
  torch: torch.isneginf(x)
  paddle: paddle.isneginf(x)
  onnxruntime: IsInf(x, detect_positive=0)
