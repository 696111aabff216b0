op: binary_cross_entropy_with_logits
aliases: [bce_with_logits]
summary: Each logit's cross entropy with its target probability.
family: binary
inputs:
  x:
  target: {range: [0, 1]}
requires: x.shape == target.shape
dtypes: [floating]
reference: |
  loss = (1 - target) * maximum(x, 0) + target * maximum(-x, 0) + log1p(exp(-abs(x)))
  limit = where(target == (x > 0), 0, inf)
  where(isinf(x), either(limit, nan), loss)
conventions:
  - frameworks: [torch]
    promotes: false
    source: torch documents promotion for arithmetic, and not for its losses.
bindings:
  torch: torch.nn.functional.binary_cross_entropy_with_logits(x, target, reduction="none")
  paddle: paddle.nn.functional.binary_cross_entropy_with_logits(x, target, reduction="none")
