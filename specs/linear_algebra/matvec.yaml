op: matvec
aliases: [mv]
summary: The product of a matrix and a vector.
family: contraction
inputs:
  x: {shape: [m, k]}
  y: {shape: [k]}
dtypes: [numeric]
reference: x @ y
bindings:
  numpy: np.matvec(x, y)
  torch:
    call: torch.mv(x, y)
    out: torch.mv(x, y, out=out)
  paddle: paddle.mv(x, y)
  onnxruntime: MatMul(x, y)
