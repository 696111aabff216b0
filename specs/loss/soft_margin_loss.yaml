op: soft_margin_loss
summary: Each score's logistic loss against a target between -1 and 1.
family: binary
inputs:
  x:
  target: {range: [-1, 1]}
requires: x.shape == target.shape
dtypes: [floating]
reference: |
  margin = x * target
  maximum(-margin, 0) + log1p(exp(-abs(margin)))
conventions:
  - frameworks: [torch, paddle]
    promotes: false
    source: Neither documents promotion for this loss.
bindings:
  torch: torch.nn.functional.soft_margin_loss(x, target, reduction="none")
  paddle: paddle.nn.functional.soft_margin_loss(x, target, reduction="none")
