op: searchsorted
summary: Where each value would go in a sorted vector; NaN goes last.
family: shaped
inputs:
  x: {shape: [m]}
  edges: {shape: [n], sorted: true}
params: {side: [left, right]}
dtypes: [real]
reference: sum(not (edges >= x[:, None] if side == "left" else edges > x[:, None]), -1, false)
result: int64
bindings:
  numpy: np.searchsorted(edges, x, side=side)
  torch: torch.searchsorted(edges, x, side=side)
  paddle: paddle.searchsorted(edges, x, right=side == "right")
