op: convolve
summary: The convolution of two vectors, where they overlap in full.
family: shaped
inputs:
  x: {shape: [n + k - 1]}
  y: {shape: [k]}
dtypes: [numeric]
reference: dot(windows(x, len(y)), flip(y))
bindings:
  numpy: np.convolve(x, y, "valid")
