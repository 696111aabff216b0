op: fake_quantize
aliases: [fake_quantize_per_tensor_affine]
summary: Each value quantized and then dequantized.
family: unary
inputs: [x]
params:
  - {scale: 0.5, zero_point: 0, low: -128, high: 127}
  - {scale: 0.046875, zero_point: 127, low: 0, high: 255}
dtypes: [floating]
reference: (minimum(maximum(round(x / scale) + zero_point, low), high) - zero_point) * scale
undefined: isnan(x)
bindings:
  torch: torch.fake_quantize_per_tensor_affine(x, scale, zero_point, low, high)
