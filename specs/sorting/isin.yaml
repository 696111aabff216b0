op: isin
summary: Whether each value is among those of another vector.
family: shaped
inputs:
  x: {shape: [m]}
  y: {shape: [n]}
dtypes: [real]
reference: any(x[:, None] == y, -1, false)
result: bool
bindings:
  numpy: np.isin(x, y)
  torch: torch.isin(x, y)
  paddle: paddle.isin(x, y)
