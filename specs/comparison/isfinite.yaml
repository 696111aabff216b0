op: isfinite
summary: Whether a value is neither infinite nor NaN.
family: unary
inputs: [x]
dtypes: [all]
reference: isfinite(x)
result: bool
bindings:
  numpy:
    call: np.isfinite(x)
    out: np.isfinite(x, out=out)
  torch: torch.isfinite(x)
  paddle: paddle.isfinite(x)
