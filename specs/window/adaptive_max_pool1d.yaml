op: adaptive_max_pool1d
summary: The greatest value in each of a given number of windows that cover an axis.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
params: {size: 3}
dtypes: [floating]
reference: |
  bins = arange(size)[:, None]
  index = arange(x.shape[-1])
  inside = (index + 1) * size > bins * x.shape[-1] and index * size < (bins + 1) * x.shape[-1]
  max(where(inside, x[:, :, None], -inf), -1, false)
bindings:
  torch: torch.nn.functional.adaptive_max_pool1d(x, size)
  paddle: paddle.nn.functional.adaptive_max_pool1d(x, size)
