op: hamming_window
summary: A raised cosine that falls to 0.08 at its ends.
family: shaped
inputs: []
params: {size: [64, 7, 1025], periodic: [false, true]}
dtypes: [floating]
reference: |
  phase = 2 * pi * arange(size) / (size if periodic else size - 1)
  0.54 - 0.46 * cos(phase)
conventions:
  - frameworks: [numpy]
    requires: dtype == "float64" and not periodic
    source: NumPy's windows are symmetric, and always float64.
  - frameworks: [onnxruntime]
    reference: |
      phase = 2 * pi * arange(size) / (size if periodic else size - 1)
      25 / 46 - 21 / 46 * cos(phase)
    source: ONNX's HammingWindow has the coefficients 25/46 and 21/46.
bindings:
  numpy: np.hamming(size)
  torch: torch.hamming_window(size, periodic, dtype=dtype)
  paddle: paddle.hamming_window(size, periodic, dtype=dtype)
  onnxruntime: HammingWindow(size, periodic=periodic, output_datatype=dtype)
