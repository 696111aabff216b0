op: add_n
summary: The sum of a list of tensors, here three.
family: ternary
inputs: [x, y, z]
dtypes: [numeric]
reference: either(x + y + z, either(x + (y + z), x + z + y))
conventions:
  - frameworks: [paddle]
    requires: x.shape == y.shape and y.shape == z.shape
    source: paddle.add_n documents that all its inputs have one shape.
bindings:
  paddle: paddle.add_n([x, y, z])
  onnxruntime: Sum(x, y, z)
