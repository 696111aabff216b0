op: vander
summary: The powers of each value, from the zeroth up, as a row.
family: shaped
inputs:
  x: {shape: [batch]}
params: {columns: [4, 7]}
dtypes: [real]
reference: pow(x[:, None], arange(columns))
conventions:
  - frameworks: [torch]
    dtypes: [integer]
    result: int64
    source: torch.linalg.vander is a cumprod, which widens integers to int64.
bindings:
  numpy: np.vander(x, columns, increasing=True)
  torch: torch.linalg.vander(x, N=columns)
  paddle: paddle.vander(x, columns, increasing=True)
