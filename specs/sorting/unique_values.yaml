op: unique_values
aliases: [unique]
summary: The distinct values, in order. No NaN equals another.
family: reduction
inputs: [x]
dtypes: [bool, real]
reference: unique(x)
bindings:
  numpy: np.unique(x, equal_nan=False)
  torch: torch.unique(x)
  paddle: paddle.unique(x)
  onnxruntime: Unique(x)
