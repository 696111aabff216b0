op: trapezoid
summary: The integral along an axis by the trapezoidal rule, at unit spacing.
family: reduction
inputs: [x]
params: {axis: -1}
requires: n > 0
dtypes: [floating]
reference: sum(take(x, arange(count(x, axis) - 1), axis) + take(x, arange(count(x, axis))[1:], axis), axis, false) / 2
bindings:
  numpy: np.trapezoid(x, axis=axis)
  torch: torch.trapezoid(x, dim=axis)
  paddle: paddle.trapezoid(x, axis=axis)
