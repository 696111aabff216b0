op: avg_pool1d
summary: The mean of each window along one axis.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
params: {size: 3, stride: 2, padding: 1, count_padding: [true, false]}
dtypes: [floating]
reference: |
  counted = pad(broadcast_to(1, x.shape[2:]), (padding,), count_padding)
  total = sum(windows(pad(x, (padding,)), size, stride), -1, false)
  total / sum(windows(counted, size, stride), -1, false)
bindings:
  torch: torch.nn.functional.avg_pool1d(x, size, stride, padding, count_include_pad=count_padding)
  paddle: paddle.nn.functional.avg_pool1d(x, size, stride, padding, exclusive=not count_padding)
  onnxruntime: AveragePool(x, kernel_shape=[size], strides=[stride], pads=[padding] * 2, count_include_pad=count_padding)
