op: var
summary: The variance along axes.
family: reduction
inputs: [x]
params:
  - {axis: [-1, 0, null], correction: 0}
  - {axis: -1, correction: 1}
dtypes: [floating]
reference: |
  deviation = x - running_mean(x, axis)
  sum(deviation ** 2, axis, keepdims=false) / (count(x, axis) - correction)
undefined: count(x, axis) <= correction
bindings:
  numpy: np.var(x, axis=axis, ddof=correction)
  torch: torch.var(x, dim=axis, correction=correction)
  paddle: paddle.var(x, axis=axis, unbiased=bool(correction))
