op: hardshrink
summary: Zero within lambd of zero, and the input elsewhere.
family: unary
inputs: [x]
params: {lambd: [0.5, 3.0]}
dtypes: [real]
reference: where(abs(x) <= lambd, 0, x)
conventions:
  - frameworks: [onnxruntime]
    reference: where(abs(x) > lambd, x, 0)
    source: ONNX's Shrink gives 0 "otherwise", which takes in NaN.
bindings:
  torch:
    call: torch.nn.functional.hardshrink(x, lambd)
    out: torch.hardshrink(x, lambd, out=out)
  paddle: paddle.nn.functional.hardshrink(x, lambd)
  onnxruntime: Shrink(x, lambd=lambd, bias=0.0)
