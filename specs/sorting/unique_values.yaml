op: unique_values
aliases: [unique]
summary: The distinct values, in order. No NaN equals another.
family: reduction
inputs: [x]
dtypes: [bool, real]
reference: unique(x)
conventions:
  - frameworks: [onnxruntime]
    undefined: any(isnan(x))
    source: ONNX's Unique does not say how NaN is ordered or compared.
bindings:
  numpy: np.unique(x, equal_nan=False)
  torch: torch.unique(x)
  paddle: paddle.unique(x)
  onnxruntime: Unique(x)
