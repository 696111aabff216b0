op: dequantize
aliases: [dequantize_linear]
summary: The float32 value of each count of steps from a zero point.
family: unary
inputs: [x]
params:
  - {scale: 0.046875, zero_point: 0}
  - {scale: 3.0, zero_point: 101}
dtypes: [int8, uint8, int16, uint16, int32, float8]
reference: (x - zero_point) * scale
result: float32
conventions:
  - frameworks: [onnxruntime]
    dtypes: [int32, float8]
    requires: zero_point == 0
    source: ONNX's DequantizeLinear has no zero point for int32 or float8.
bindings:
  torch: torch._make_per_tensor_quantized_tensor(x, scale, zero_point).dequantize()
  onnxruntime: DequantizeLinear(x, const(scale, "float32"), const(zero_point, dtype))
