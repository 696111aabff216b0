op: masked_select
aliases: [compress]
summary: The values of a vector at which a mask is true.
family: shaped
inputs:
  x: {shape: [n]}
  mask: {shape: [n], dtype: bool}
dtypes: [all]
reference: compress(x, mask)
bindings:
  numpy: np.compress(mask, x)
  torch: torch.masked_select(x, mask)
  paddle: paddle.masked_select(x, mask)
  onnxruntime: Compress(x, mask)
