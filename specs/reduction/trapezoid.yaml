op: trapezoid
summary: The integral along an axis by the trapezoidal rule, at unit spacing.
family: reduction
inputs: [x]
params: {axis: -1}
requires: n > 0
dtypes: [floating]
reference: |
  n = count(x, axis)
  pairs = sum(take(x, arange(n - 1), axis) + take(x, arange(n)[1:], axis), axis, false) / 2
  ends = (take(x, 0, axis) + take(x, n - 1, axis)) / 2
  pairs if n == 1 else where(isfinite(ends), either(pairs, sum(x, axis, false) - ends), pairs)
bindings:
  numpy: np.trapezoid(x, axis=axis)
  torch: torch.trapezoid(x, dim=axis)
  paddle: paddle.trapezoid(x, axis=axis)
