op: trace
summary: The sum of the diagonal of a matrix.
family: shaped
inputs:
  x: {shape: [n, n]}
sizes: {n: [7, 1, 2, 17, 64, 300]}
dtypes: [numeric]
reference: sum(reshape(x, (-1,))[::x.shape[0] + 1], 0, false)
conventions:
  - frameworks: [numpy, torch]
    dtypes: [integer]
    result: int64
    source: Integers are summed in int64, as in the Array API.
  - frameworks: [numpy]
    dtypes: [unsigned]
    result: uint64
    source: NumPy documents that unsigned integers stay unsigned.
bindings:
  numpy: np.trace(x)
  torch: torch.trace(x)
  paddle: paddle.trace(x)
