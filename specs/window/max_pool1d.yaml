op: max_pool1d
summary: The greatest value in each window along one axis.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
params:
  - {size: 3, stride: 2, padding: 1}
  - {size: 2, stride: 2, padding: 0}
requires: n + 2 * padding >= size
dtypes: [real]
reference: max(windows(pad(x, (padding,), -inf), size, stride), -1, false)
bindings:
  torch: torch.nn.functional.max_pool1d(x, size, stride, padding)
  paddle: paddle.nn.functional.max_pool1d(x, size, stride, padding)
  onnxruntime: MaxPool(x, kernel_shape=[size], strides=[stride], pads=[padding] * 2)
