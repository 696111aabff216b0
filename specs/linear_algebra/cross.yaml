op: cross
summary: The cross product of each pair of 3-vectors.
family: shaped
inputs:
  x: {shape: [batch, 3]}
  y: {shape: [batch, 3]}
dtypes: [numeric]
reference: take(x, (1, 2, 0), -1) * take(y, (2, 0, 1), -1) - take(x, (2, 0, 1), -1) * take(y, (1, 2, 0), -1)
bindings:
  numpy: np.cross(x, y)
  torch: torch.linalg.cross(x, y)
  paddle: paddle.cross(x, y, axis=-1)
