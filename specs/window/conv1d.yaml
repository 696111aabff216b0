op: conv1d
summary: Cross-correlation along one axis, summed over channels.
family: contraction
inputs:
  x: {shape: [batch, groups * c, n]}
  weight: {shape: [groups * f, c, 3]}
  bias: {shape: [groups * f], optional: true}
params:
  - {stride: 1, padding: 1, dilation: 1, groups: 1}
  - {stride: 2, padding: 0, dilation: 2, groups: 2}
requires: n + 2 * padding > 2 * dilation and c > 0 and f > 0 and n > 0
dtypes: [floating]
reference: conv(x, weight, stride, padding, dilation, groups, bias)
bindings:
  torch: torch.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)
  paddle: paddle.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)
  onnxruntime: Conv(x, weight, bias, strides=[stride], pads=[padding] * 2, dilations=[dilation], group=groups)
