op: relu
summary: The input where it is positive, and zero elsewhere.
family: unary
inputs: [x]
dtypes: [real]
reference: maximum(x, 0)
bindings:
  torch:
    call: torch.relu(x)
    inplace: x.relu_()
  paddle:
    call: paddle.nn.functional.relu(x)
    inplace: paddle.nn.functional.relu_(x)
  onnxruntime: Relu(x)
