op: blackman_window
summary: A window of three cosine terms.
family: shaped
inputs: []
params: {size: [64, 7, 1025], periodic: [false, true]}
dtypes: [floating]
reference: |
  phase = 2 * pi * arange(size) / (size if periodic else size - 1)
  0.42 - 0.5 * cos(phase) + 0.08 * cos(2 * phase)
conventions:
  - frameworks: [numpy]
    requires: dtype == "float64" and not periodic
    source: NumPy's windows are symmetric, and always float64.
bindings:
  numpy: np.blackman(size)
  torch: torch.blackman_window(size, periodic, dtype=dtype)
  paddle: paddle.blackman_window(size, periodic, dtype=dtype)
  onnxruntime: BlackmanWindow(size, periodic=periodic, output_datatype=dtype)
