op: matmul
summary: The matrix product.
family: contraction
inputs:
  x: {shape: [m, k]}
  y: {shape: [k, n]}
dtypes: [numeric]
reference: x @ y
bindings:
  numpy:
    call: np.matmul(x, y)
    out: np.matmul(x, y, out=out)
  torch:
    call: torch.matmul(x, y)
    out: torch.matmul(x, y, out=out)
  paddle: paddle.matmul(x, y)
  onnxruntime: MatMul(x, y)
