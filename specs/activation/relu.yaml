op: relu
summary: The input where it is positive, and zero elsewhere.
family: unary
inputs: [x]
dtypes: [real]
reference: maximum(x, 0)
bindings:
  torch: torch.relu(x)
  paddle: paddle.nn.functional.relu(x)
  onnxruntime: Relu(x)
