op: multi_margin_loss
summary: Each row's mean hinge loss between its target class and the others.
family: shaped
inputs:
  x: {shape: [rows, classes]}
  target: {shape: [rows], dtype: int64, range: [0, classes - 1]}
params:
  - {p: 1, margin: 1.0}
  - {p: 2, margin: 0.375}
dtypes: [floating]
reference: |
  shortfall = maximum(margin - take_along_axis(x, target[:, None], 1) + x, 0)
  mean(where(positions(x, 1) == target[:, None], 0, shortfall if p == 1 else shortfall ** 2), 1, false)
bindings:
  torch: torch.nn.functional.multi_margin_loss(x, target, p=p, margin=margin, reduction="none")
  paddle: paddle.nn.functional.multi_margin_loss(x, target, p=p, margin=margin, reduction="none")
