op: margin_ranking_loss
summary: How far each pair falls short of being ranked a margin apart.
family: ternary
inputs:
  x:
  y:
  target: {range: [-1, 1]}
params: {margin: [0.0, 0.375]}
requires: x.shape == y.shape and x.shape == target.shape
dtypes: [floating]
reference: maximum(margin - target * (x - y), 0)
bindings:
  torch: torch.nn.functional.margin_ranking_loss(x, y, target, margin=margin, reduction="none")
  paddle: paddle.nn.functional.margin_ranking_loss(x, y, target, margin=margin, reduction="none")
