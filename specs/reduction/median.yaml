op: median
summary: The middle value along an axis, or the mean of the middle two.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
requires: n > 0
dtypes: [floating]
reference: |
  ordered = sort(x, axis)
  length = count(x, axis)
  low = take(ordered, (length - 1) // 2, axis)
  middle = low if length % 2 else (low + take(ordered, length // 2, axis)) / 2
  where(any(isnan(x), axis, false), nan, middle)
conventions:
  - frameworks: [torch]
    reference: where(any(isnan(x), axis, false), nan, take(sort(x, axis), (count(x, axis) - 1) // 2, axis))
    source: torch.median documents the lower of the middle two.
  - frameworks: [paddle]
    dtypes: [float8, float16, bfloat16]
    result: float32
    source: paddle.median documents float32 for every dtype but float64.
bindings:
  numpy: np.median(x, axis=axis)
  torch: torch.median(x, dim=axis).values
  paddle: paddle.median(x, axis=axis)
