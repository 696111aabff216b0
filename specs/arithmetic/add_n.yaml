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
  - frameworks: [paddle]
    promotes: false
    source: Paddle's list of the functions that promote leaves this one out.
bindings:
  paddle: paddle.add_n([x, y, z])
  onnxruntime: Sum(x, y, z)
