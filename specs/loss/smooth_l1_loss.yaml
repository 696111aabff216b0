op: smooth_l1_loss
summary: Each absolute error, rounded off to a parabola below beta.
family: binary
inputs: [x, target]
params: {beta: [1.0, 0.375]}
requires: x.shape == target.shape
dtypes: [floating]
reference: |
  error = abs(x - target)
  where(error < beta, 0.5 * error ** 2 / beta, error - 0.5 * beta)
bindings:
  torch: torch.nn.functional.smooth_l1_loss(x, target, beta=beta, reduction="none")
  paddle: paddle.nn.functional.smooth_l1_loss(x, target, delta=beta, is_huber=False, reduction="none")
