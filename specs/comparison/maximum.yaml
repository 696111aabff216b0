op: maximum
summary: The greater of two values; NaN if either is NaN.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: maximum(x, y)
bindings:
  numpy:
    call: np.maximum(x, y)
    scalars: [x, y]
    out: np.maximum(x, y, out=out)
  torch:
    call: torch.maximum(x, y)
    out: torch.maximum(x, y, out=out)
  paddle:
    call: paddle.maximum(x, y)
    out: paddle.maximum(x, y, out=out)
  onnxruntime: Max(x, y)
