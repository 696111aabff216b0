op: isclose
summary: Whether x is within a tolerance of y.
family: binary
inputs: [x, y]
params:
  - {rtol: 0x1p-17, atol: 0x1p-27, equal_nan: false}
  - {rtol: 0.125, atol: 0.5, equal_nan: true}
dtypes: [all]
reference: x == y or isfinite(x) and isfinite(y) and abs(x - y) <= atol + rtol * abs(y) or equal_nan and isnan(x) and isnan(y)
result: bool
conventions:
  - frameworks: [paddle]
    requires: x.shape == y.shape
    source: paddle.isclose checks that its operands have one shape.
bindings:
  numpy: np.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  torch: torch.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  paddle: paddle.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
