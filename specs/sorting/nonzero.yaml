op: nonzero
aliases: [argwhere]
summary: The coordinates of the nonzero values, one row for each.
family: reduction
inputs: [x]
dtypes: [all]
reference: nonzero(x)
result: int64
conventions:
  - frameworks: [onnxruntime]
    reference: moveaxis(nonzero(x), 0, 1)
    source: ONNX's NonZero gives one row for each axis.
bindings:
  numpy: np.argwhere(x)
  torch: torch.nonzero(x)
  paddle: paddle.nonzero(x)
  onnxruntime: NonZero(x)
