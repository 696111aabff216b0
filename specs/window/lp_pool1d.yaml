op: lp_pool1d
summary: The 2-norm of each window along one axis.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
params: {size: 3, stride: 2}
requires: n >= size
dtypes: [floating]
reference: sqrt(sum(windows(x ** 2, size, stride), -1, false))
bindings:
  torch: torch.nn.functional.lp_pool1d(x, 2, size, stride)
  paddle: paddle.nn.functional.lp_pool1d(x, 2, size, stride)
  onnxruntime: LpPool(x, p=2, kernel_shape=[size], strides=[stride])
