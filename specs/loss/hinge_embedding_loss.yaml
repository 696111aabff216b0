op: hinge_embedding_loss
summary: Each distance where the target is 1, and its shortfall from a margin where it is -1.
family: binary
inputs:
  x:
  target: {range: [-1, 1]}
params: {margin: [1.0, 0.375]}
requires: x.shape == target.shape
dtypes: [floating]
reference: where(target == 1, x, maximum(margin - x, 0))
undefined: abs(target) != 1
conventions:
  - frameworks: [torch, paddle]
    promotes: false
    source: Neither documents promotion for this loss.
bindings:
  torch: torch.nn.functional.hinge_embedding_loss(x, target, margin=margin, reduction="none")
  paddle: paddle.nn.functional.hinge_embedding_loss(x, target, margin=margin, reduction="none")
