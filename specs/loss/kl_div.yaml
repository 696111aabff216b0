op: kl_div
summary: Each term of the Kullback-Leibler divergence, from a log-probability and a target probability.
family: binary
inputs:
  x:
  target: {range: [0, 1]}
requires: x.shape == target.shape
dtypes: [floating]
reference: where(target == 0, where(isfinite(x), 0, either(0, nan)), target * log(target) - target * x)
conventions:
  - frameworks: [torch]
    promotes: false
    source: torch documents promotion for arithmetic, and not for its losses.
bindings:
  torch: torch.nn.functional.kl_div(x, target, reduction="none")
  paddle: paddle.nn.functional.kl_div(x, target, reduction="none")
