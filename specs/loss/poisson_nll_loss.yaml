op: poisson_nll_loss
summary: Each count's negative log-likelihood under a Poisson log-rate, without the constant term.
family: binary
inputs:
  x:
  target: {range: [0, highest]}
requires: x.shape == target.shape
dtypes: [floating]
reference: where(x == inf, either(inf, nan), exp(x) - target * x)
conventions:
  - frameworks: [torch]
    promotes: false
    source: torch documents promotion for arithmetic, and not for its losses.
bindings:
  torch: torch.nn.functional.poisson_nll_loss(x, target, reduction="none")
  paddle: paddle.nn.functional.poisson_nll_loss(x, target, reduction="none")
