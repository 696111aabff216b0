op: einsum
summary: A contraction in Einstein notation, here over two axes in different orders.
family: contraction
inputs:
  x: {shape: [m, 2, k]}
  y: {shape: [k, n, 2]}
dtypes: [numeric]
reference: dot(x[:, None], moveaxis(y, 0, -1), (-2, -1))
bindings:
  numpy: np.einsum("ijk,klj->il", x, y)
  torch: torch.einsum("ijk,klj->il", x, y)
  paddle: paddle.einsum("ijk,klj->il", x, y)
  onnxruntime: Einsum(x, y, equation="ijk,klj->il")
