op: hann_window
summary: A raised cosine that falls to zero at its ends.
family: shaped
inputs: []
params: {size: [64, 7, 1025], periodic: [false, true]}
dtypes: [floating]
reference: |
  phase = 2 * pi * arange(size) / (size if periodic else size - 1)
  0.5 - 0.5 * cos(phase)
conventions:
  - frameworks: [numpy]
    requires: dtype == "float64" and not periodic
    source: NumPy's windows are symmetric, and always float64.
bindings:
  numpy: np.hanning(size)
  torch: torch.hann_window(size, periodic, dtype=dtype)
  paddle: paddle.hann_window(size, periodic, dtype=dtype)
  onnxruntime: HannWindow(size, periodic=periodic, output_datatype=dtype)
