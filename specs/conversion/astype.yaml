op: astype
aliases: [cast]
summary: Each value in another dtype. Floats round to nearest, or towards zero into an integer; integers wrap.
family: unary
inputs: [x]
params: {to: [float32, bool, integer, float8, float16, bfloat16, float64, complex]}
dtypes: [all]
reference: |
  number = x if result_kind == "complex" else real(x)
  x != 0 if to == "bool" else trunc(number) if result_kind in ("signed", "unsigned") else number
result: to
tolerance: exact
conventions:
  - dtypes: [floating, complex]
    undefined: result_kind in ("signed", "unsigned") and not (trunc(real(x)) >= result_lowest and trunc(real(x)) < result_highest + 1)
    source: C99 (6.3.1.4) and ONNX leave a float undefined in an integer dtype that cannot hold its whole part.
  - frameworks: [onnxruntime]
    reference: |
      held = minimum(maximum(x, result_lowest), result_highest) if to in ("float8_e4m3fn", "float8_e5m2") else x
      x != 0 if to == "bool" else trunc(x) if result_kind in ("signed", "unsigned") else held
    source: ONNX's Cast saturates to float8 by default.
bindings:
  numpy: x.astype(result_dtype)
  torch: x.to(result_dtype)
  paddle: paddle.cast(x, result_dtype)
  onnxruntime: Cast(x, to=result_dtype)
