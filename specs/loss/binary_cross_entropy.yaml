op: binary_cross_entropy
aliases: [bce]
summary: Each probability's cross entropy with its target. Logarithms stop at -100.
family: binary
inputs:
  x: {range: [0, 1]}
  target: {range: [0, 1]}
requires: x.shape == target.shape
dtypes: [floating]
reference: -target * maximum(log(x), -100) - (1 - target) * maximum(log1p(-x), -100)
bindings:
  torch: torch.nn.functional.binary_cross_entropy(x, target, reduction="none")
  paddle: paddle.nn.functional.binary_cross_entropy(x, target, reduction="none")
