op: avg_pool2d
summary: The mean of each window over two axes.
family: shaped
inputs:
  x: {shape: [batch, c, h, w]}
params: {size: 3, stride: 2, padding: 1, count_padding: [true, false]}
dtypes: [floating]
reference: |
  counted = pad(broadcast_to(1, x.shape[2:]), (padding, padding), count_padding)
  total = sum(windows(pad(x, (padding, padding)), (size, size), stride), (-2, -1), false)
  total / sum(windows(counted, (size, size), stride), (-2, -1), false)
bindings:
  torch: torch.nn.functional.avg_pool2d(x, size, stride, padding, count_include_pad=count_padding)
  paddle: paddle.nn.functional.avg_pool2d(x, size, stride, padding, exclusive=not count_padding)
  onnxruntime: AveragePool(x, kernel_shape=[size] * 2, strides=[stride] * 2, pads=[padding] * 4, count_include_pad=count_padding)
