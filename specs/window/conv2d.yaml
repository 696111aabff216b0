op: conv2d
summary: Cross-correlation over two axes, summed over channels.
family: shaped
inputs:
  x: {shape: [batch, groups * c, h, w]}
  weight: {shape: [groups * f, c, 3, 3]}
  bias: {shape: [groups * f], optional: true}
params:
  - {stride: 1, padding: 1, groups: 1}
  - {stride: 2, padding: 0, groups: 2}
sizes: {c: [3, 1, 16, 65], h: [4, 1, 17], w: [5, 1, 33, 129], f: [2, 1, 17]}
requires: h + 2 * padding > 2 and w + 2 * padding > 2
dtypes: [floating]
reference: conv(x, weight, stride, padding, 1, groups, bias)
bindings:
  torch: torch.nn.functional.conv2d(x, weight, bias, stride, padding, 1, groups)
  paddle: paddle.nn.functional.conv2d(x, weight, bias, stride, padding, 1, groups)
  onnxruntime: Conv(x, weight, bias, strides=[stride] * 2, pads=[padding] * 4, group=groups)
