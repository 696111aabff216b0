op: take_along_axis
aliases: [gather]
summary: The values of each row at that row's own indices.
family: shaped
inputs:
  x: {shape: [batch, n]}
  index: {shape: [batch, k], dtype: int64, range: [0, n - 1]}
dtypes: [all]
reference: take_along_axis(x, index, 1)
bindings:
  numpy: np.take_along_axis(x, index, 1)
  torch:
    call: torch.gather(x, 1, index)
    out: torch.gather(x, 1, index, out=out)
  paddle: paddle.take_along_axis(x, index, 1)
  onnxruntime: GatherElements(x, index, axis=1)
