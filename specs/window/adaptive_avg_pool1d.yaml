op: adaptive_avg_pool1d
summary: The mean of each of a given number of windows that cover an axis.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
params: {size: 3}
dtypes: [floating]
reference: |
  bins = arange(size)[:, None]
  index = arange(x.shape[-1])
  inside = (index + 1) * size > bins * x.shape[-1] and index * size < (bins + 1) * x.shape[-1]
  sum(where(inside, x[:, :, None], 0), -1, false) / sum(inside, -1, false)
conventions:
  - frameworks: [torch]
    devices: [mps]
    requires: x.shape[-1] % size == 0
    source: 'On MPS, torch states that "input sizes must be divisible by output sizes".'
bindings:
  torch: torch.nn.functional.adaptive_avg_pool1d(x, size)
  paddle: paddle.nn.functional.adaptive_avg_pool1d(x, size)
