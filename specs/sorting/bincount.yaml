op: bincount
summary: How often each integer from 0 to 7 occurs.
family: shaped
inputs:
  x: {shape: [n], range: [0, 7]}
dtypes: [integer]
reference: sum(x == arange(8)[:, None], -1, false)
result: int64
bindings:
  numpy: np.bincount(x, minlength=8)
  torch: torch.bincount(x, minlength=8)
  paddle: paddle.bincount(x, minlength=8)
