op: diff
summary: The difference of each value from the one before it along an axis.
family: rowwise
inputs: [x]
params: {axis: [-1, 0]}
requires: n > 1
dtypes: [numeric]
reference: |
  index = arange(count(x, axis))
  take(x, index[1:], axis) - take(x, index[:-1], axis)
bindings:
  numpy: np.diff(x, axis=axis)
  torch:
    call: torch.diff(x, dim=axis)
    out: torch.diff(x, dim=axis, out=out)
  paddle: paddle.diff(x, axis=axis)
