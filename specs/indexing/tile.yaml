op: tile
summary: Each row laid end to end with a copy of itself.
family: shaped
inputs:
  x: {shape: [batch, n]}
dtypes: [all]
reference: concat((x, x), 1)
bindings:
  numpy: np.tile(x, (1, 2))
  torch: torch.tile(x, (1, 2))
  paddle: paddle.tile(x, (1, 2))
  onnxruntime: Tile(x, [1, 2])
