op: bartlett_window
summary: A triangle that falls to zero at its ends.
family: shaped
inputs: []
params: {size: [64, 7, 1025], periodic: [false, true]}
dtypes: [floating]
reference: 1 - abs(2 * arange(size) / (size if periodic else size - 1) - 1)
conventions:
  - frameworks: [numpy]
    requires: dtype == "float64" and not periodic
    source: NumPy's windows are symmetric, and always float64.
bindings:
  numpy: np.bartlett(size)
  torch: torch.bartlett_window(size, periodic, dtype=dtype)
  paddle: paddle.bartlett_window(size, periodic, dtype=dtype)
