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
  - frameworks: [numpy]
    dtypes: [int8, int16, int32, uint8, uint16, uint32]
    result: int64
    source: np.vander promotes its input with NumPy's default integer.
  - frameworks: [numpy]
    dtypes: [uint64, floating]
    result: float64
    source: np.vander promotes its input with NumPy's default integer.
bindings:
  numpy: np.vander(x, columns, increasing=True)
  torch: torch.linalg.vander(x, N=columns)
  paddle: paddle.vander(x, columns, increasing=True)
