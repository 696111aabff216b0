op: log_softmax
summary: The logarithm of softmax along an axis.
family: rowwise
inputs: [x]
params: {axis: [-1, 0, 1]}
dtypes: [floating]
reference: |
  shifted = x - max(x, axis)
  shifted - log(sum(exp(shifted), axis))
bindings:
  torch: torch.log_softmax(x, dim=axis)
  paddle: paddle.nn.functional.log_softmax(x, axis=axis)
  onnxruntime: LogSoftmax(x, axis=axis)
