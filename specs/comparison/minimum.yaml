op: minimum
summary: The lesser of two values; NaN if either is NaN.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: minimum(x, y)
bindings:
  numpy:
    call: np.minimum(x, y)
    scalars: [x, y]
    out: np.minimum(x, y, out=out)
  torch:
    call: torch.minimum(x, y)
    out: torch.minimum(x, y, out=out)
  paddle:
    call: paddle.minimum(x, y)
    out: paddle.minimum(x, y, out=out)
  onnxruntime: Min(x, y)
