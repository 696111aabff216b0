op: kron
summary: The Kronecker product of two matrices.
family: shaped
inputs:
  x: {shape: [m, 2]}
  y: {shape: [3, n]}
dtypes: [numeric]
reference: reshape(x[:, None, :, None] * y[:, None, :], (x.shape[0] * 3, 2 * y.shape[1]))
bindings:
  numpy: np.kron(x, y)
  torch: torch.kron(x, y)
  paddle: paddle.kron(x, y)
