op: scatter_add
summary: Updates added to each row at its own indices, which may repeat.
family: shaped
inputs:
  updates: {shape: [batch, k]}
  x: {shape: [batch, n]}
  index: {shape: [batch, k], dtype: int64, range: [0, n - 1]}
dtypes: [numeric]
reference: |
  landed = where(index[:, None] == arange(x.shape[1])[:, None], updates[:, None], 0)
  sum(concat((x[:, :, None], landed), -1), -1, false)
bindings:
  torch:
    call: torch.scatter_add(x, 1, index, updates)
    out: torch.scatter_add(x, 1, index, updates, out=out)
  paddle: paddle.put_along_axis(x, index, updates, 1, "add", broadcast=False)
  onnxruntime: ScatterElements(x, index, updates, axis=1, reduction="add")
