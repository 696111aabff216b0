op: swiglu
summary: The SiLU of a gate x, times y.
family: binary
inputs: [x, y]
dtypes: [floating]
reference: |
  silu = where(x == -inf, either(0, nan), x / (1 + exp(-x)))
  silu * y
requires: x.shape == y.shape
bindings:
  paddle: paddle.nn.functional.swiglu(x, y)
  onnxruntime:
    call: SwiGLU(x, y)
    opset: 28
