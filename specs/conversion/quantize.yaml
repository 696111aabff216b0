op: quantize
aliases: [quantize_linear, quantize_per_tensor]
summary: Each value as a count of steps from a zero point, saturating.
family: unary
inputs: [x]
params:
  - {scale: 0.5, zero_point: 0, to: int8}
  - {scale: 0.046875, zero_point: 127, to: uint8}
  - {scale: 3.0, zero_point: -5, to: int8}
dtypes: [float16, bfloat16, float32]
reference: minimum(maximum(round(x / scale) + zero_point, result_lowest), result_highest)
result: to
undefined: isnan(x)
bindings:
  torch: torch.quantize_per_tensor(x, scale, zero_point, getattr(torch, "q" + to)).int_repr()
  onnxruntime: QuantizeLinear(x, scale, const(zero_point, to))
