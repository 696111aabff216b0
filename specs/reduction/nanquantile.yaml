op: nanquantile
summary: A linearly interpolated quantile along an axis, NaN aside.
family: reduction
inputs: [x]
params: {axis: -1, q: 0.375}
requires: n > 0
dtypes: [floating]
reference: |
  ordered = sort(x, axis)
  rank = maximum(sum(not isnan(x), axis) - 1, 0) * q
  low = take_along_axis(ordered, floor(rank), axis)
  high = take_along_axis(ordered, ceil(rank), axis)
  share = rank - floor(rank)
  between = either(low + share * (high - low), high - (1 - share) * (high - low))
  value = where(isinf(low) or isinf(high), either(low + high, nan), between)
  squeeze(value, axis)
conventions:
  - frameworks: [torch]
    requires: rows > 0
    source: Its argument check refuses an empty tensor.
bindings:
  numpy: np.nanquantile(x, q, axis=axis)
  torch: torch.nanquantile(x, q, dim=axis)
  paddle: paddle.nanquantile(x, q, axis=axis)
