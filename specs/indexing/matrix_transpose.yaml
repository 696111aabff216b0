op: matrix_transpose
aliases: [transpose]
summary: A matrix with its rows and columns exchanged.
family: shaped
inputs:
  x: {shape: [m, n]}
dtypes: [all]
reference: moveaxis(x, 0, 1)
bindings:
  numpy: np.transpose(x)
  torch: torch.transpose(x, 0, 1)
  paddle: paddle.transpose(x, [1, 0])
  onnxruntime: Transpose(x)
