op: sigmoid
summary: The logistic function.
family: unary
inputs: [x]
dtypes: [all]
reference: 1 / (1 + exp(-x))
result: floating
bindings:
  torch:
    call: torch.sigmoid(x)
    inplace: x.sigmoid_()
    out: torch.sigmoid(x, out=out)
  paddle:
    call: paddle.nn.functional.sigmoid(x)
    inplace: x.sigmoid_()
  onnxruntime: Sigmoid(x)
