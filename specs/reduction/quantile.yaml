op: quantile
summary: The value at a fraction of the way through the sorted axis, linearly interpolated.
family: reduction
inputs: [x]
params: {axis: -1, q: [0.375, 1.0]}
requires: n > 0
dtypes: [floating]
reference: |
  ordered = sort(x, axis)
  rank = max(positions(x, axis), axis) * q
  low = take_along_axis(ordered, floor(rank), axis)
  high = take_along_axis(ordered, ceil(rank), axis)
  share = rank - floor(rank)
  between = either(low + share * (high - low), high - (1 - share) * (high - low))
  value = where(isinf(low) or isinf(high), either(low + high, nan), between)
  squeeze(where(any(isnan(x), axis), nan, value), axis)
conventions:
  - frameworks: [torch]
    requires: rows > 0
    source: Its argument check refuses an empty tensor.
bindings:
  numpy: np.quantile(x, q, axis=axis)
  torch: torch.quantile(x, q, dim=axis)
  paddle: paddle.quantile(x, q, axis=axis)
