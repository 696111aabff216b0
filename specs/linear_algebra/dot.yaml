op: dot
summary: The dot product of two vectors.
family: contraction
inputs:
  x: {shape: [k]}
  y: {shape: [k]}
dtypes: [numeric]
reference: dot(x, y)
bindings:
  numpy: np.dot(x, y)
  torch: torch.dot(x, y)
  paddle: paddle.dot(x, y)
  onnxruntime: MatMul(x, y)
