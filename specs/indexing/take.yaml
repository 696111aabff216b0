op: take
aliases: [index_select]
summary: The columns of a matrix at a vector of indices.
family: shaped
inputs:
  x: {shape: [batch, n]}
  index: {shape: [k], dtype: int64, range: [0, n - 1]}
dtypes: [all]
reference: take(x, index, 1)
bindings:
  numpy:
    call: np.take(x, index, axis=1)
    out: np.take(x, index, axis=1, out=out)
  torch:
    call: torch.index_select(x, 1, index)
    out: torch.index_select(x, 1, index, out=out)
  paddle: paddle.index_select(x, index, axis=1)
  onnxruntime: Gather(x, index, axis=1)
