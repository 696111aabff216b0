op: vecdot
summary: The dot product of each pair of rows, the first conjugated.
family: contraction
inputs:
  x: {shape: [batch, k]}
  y: {shape: [batch, k]}
dtypes: [numeric]
reference: dot(conj(x), y)
bindings:
  numpy: np.vecdot(x, y)
  torch: torch.linalg.vecdot(x, y)
  paddle: paddle.linalg.vecdot(x, y)
