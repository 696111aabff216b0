op: huber_loss
summary: Half of each squared error, continued as a line beyond delta.
family: binary
inputs: [x, target]
params: {delta: [1.0, 0.375]}
requires: x.shape == target.shape
dtypes: [floating]
reference: |
  error = abs(x - target)
  where(error < delta, 0.5 * error ** 2, delta * (error - 0.5 * delta))
conventions:
  - frameworks: [torch]
    promotes: false
    source: torch documents promotion for arithmetic, and not for its losses.
bindings:
  torch: torch.nn.functional.huber_loss(x, target, delta=delta, reduction="none")
  paddle: paddle.nn.functional.smooth_l1_loss(x, target, delta=delta, reduction="none")
