op: sigmoid
aliases: [expit]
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
    call: paddle.sigmoid(x)
    inplace: x.sigmoid_()
    out: paddle.sigmoid(x, out=out)
  onnxruntime: Sigmoid(x)
