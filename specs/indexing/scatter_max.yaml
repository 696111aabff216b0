op: scatter_max
summary: Each row raised to the greatest update at each of its own indices.
family: shaped
inputs:
  updates: {shape: [batch, k]}
  x: {shape: [batch, n]}
  index: {shape: [batch, k], dtype: int64, range: [0, n - 1]}
dtypes: [real]
reference: |
  landed = where(index[:, None] == arange(x.shape[1])[:, None], updates[:, None], -inf)
  max(concat((x[:, :, None], landed), -1), -1, false)
bindings:
  torch:
    call: torch.scatter_reduce(x, 1, index, updates, "amax")
    out: torch.scatter_reduce(x, 1, index, updates, "amax", out=out)
  paddle: paddle.put_along_axis(x, index, updates, 1, "amax", broadcast=False)
  onnxruntime: ScatterElements(x, index, updates, axis=1, reduction="max")
