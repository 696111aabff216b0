op: nanmedian
summary: The median along an axis, NaN aside.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
requires: n > 0
dtypes: [floating]
reference: |
  ordered = sort(x, axis)
  rank = maximum(sum(not isnan(x), axis) - 1, 0) * 0.5
  low = take_along_axis(ordered, floor(rank), axis)
  high = take_along_axis(ordered, ceil(rank), axis)
  squeeze(where(rank == floor(rank), low, (low + high) / 2), axis)
conventions:
  - frameworks: [torch]
    reference: |
      rank = floor(maximum(sum(not isnan(x), axis) - 1, 0) * 0.5)
      squeeze(take_along_axis(sort(x, axis), rank, axis), axis)
    source: torch.nanmedian follows torch.median, which documents the lower of the middle two.
bindings:
  numpy: np.nanmedian(x, axis=axis)
  torch: torch.nanmedian(x, dim=axis).values
  paddle: paddle.nanmedian(x, axis=axis)
