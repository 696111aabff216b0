op: softshrink
summary: The input moved towards zero by lambd, and no further than zero.
family: unary
inputs: [x]
params: {lambd: [0.5, 3.0]}
dtypes: [floating]
reference: where(abs(x) <= lambd, 0, where(x > 0, x - lambd, x + lambd))
conventions:
  - frameworks: [onnxruntime]
    reference: where(x > lambd, x - lambd, where(x < -lambd, x + lambd, 0))
    source: ONNX's Shrink gives 0 "otherwise", which takes in NaN.
bindings:
  torch: torch.nn.functional.softshrink(x, lambd)
  paddle: paddle.nn.functional.softshrink(x, lambd)
  onnxruntime: Shrink(x, lambd=lambd, bias=lambd)
