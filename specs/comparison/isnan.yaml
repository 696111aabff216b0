op: isnan
summary: Whether a value is NaN.
family: unary
inputs: [x]
dtypes: [all]
reference: isnan(x)
result: bool
bindings:
  numpy:
    call: np.isnan(x)
    out: np.isnan(x, out=out)
  torch: torch.isnan(x)
  paddle: paddle.isnan(x)
  onnxruntime: IsNaN(x)
