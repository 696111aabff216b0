op: gaussian_nll_loss
summary: Each target's negative log-likelihood under a normal distribution, without the constant term.
family: ternary
inputs:
  x:
  target:
  variance: {range: [0, highest]}
params: {eps: 0x1p-20}
requires: x.shape == target.shape and x.shape == variance.shape
dtypes: [floating]
reference: |
  floored = maximum(variance, eps)
  0.5 * (log(floored) + (x - target) ** 2 / floored)
conventions:
  - frameworks: [torch, paddle]
    promotes: false
    source: Neither documents promotion for this loss.
bindings:
  torch: torch.nn.functional.gaussian_nll_loss(x, target, variance, eps=eps, reduction="none")
  paddle: paddle.nn.functional.gaussian_nll_loss(x, target, variance, epsilon=eps, reduction="none")
