op: bmm
summary: The matrix product of each pair in a batch.
family: contraction
inputs:
  x: {shape: [batch, m, k]}
  y: {shape: [batch, k, n]}
dtypes: [numeric]
reference: x @ y
bindings:
  numpy: np.matmul(x, y)
  torch:
    call: torch.bmm(x, y)
    out: torch.bmm(x, y, out=out)
  paddle: paddle.bmm(x, y)
  onnxruntime: MatMul(x, y)
