op: max_pool2d
summary: The greatest value in each window over two axes.
family: shaped
inputs:
  x: {shape: [batch, c, h, w]}
params:
  - {size: 3, stride: 2, padding: 1}
  - {size: 2, stride: 2, padding: 0}
requires: h + 2 * padding >= size and w + 2 * padding >= size
dtypes: [real]
reference: max(windows(pad(x, (padding, padding), -inf), (size, size), stride), (-2, -1), false)
bindings:
  torch: torch.nn.functional.max_pool2d(x, size, stride, padding)
  paddle: paddle.nn.functional.max_pool2d(x, size, stride, padding)
  onnxruntime: MaxPool(x, kernel_shape=[size] * 2, strides=[stride] * 2, pads=[padding] * 4)
