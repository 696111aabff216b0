op: mean_n
summary: The mean of a list of tensors, here three.
family: ternary
inputs: [x, y, z]
dtypes: [floating]
reference: either(x + y + z, either(x + (y + z), x + z + y)) / 3
bindings:
  onnxruntime: Mean(x, y, z)
