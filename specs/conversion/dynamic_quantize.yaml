op: dynamic_quantize
summary: A tensor quantized to uint8 over its own range, with the scale and zero point.
family: shaped
inputs:
  x: {shape: [n]}
dtypes: [float32]
reference: |
  low = minimum(min(x, None, false), 0)
  span = maximum(max(x, None, false), 0) - low
  scale = where(span == 0, 1, span / 255)
  zero_point = round(minimum(-low / scale, 255))
  minimum(maximum(round(x / scale) + zero_point, 0), 255), scale, zero_point
result: [uint8, float32, uint8]
undefined: not all(isfinite(x), None, false)
bindings:
  onnxruntime: DynamicQuantizeLinear(x)
