op: hardsigmoid
summary: A ramp from 0 at -3 to 1 at 3.
family: unary
inputs: [x]
dtypes: [floating]
reference: where(x > 3, 1, maximum(x + 3, 0) / 6)
conventions:
  - frameworks: [paddle]
    reference: minimum(maximum(0.1666667 * x + 0.5, 0), 1)
    source: Documented as slope * x + offset, with a default slope of 0.1666667.
  - frameworks: [onnxruntime]
    reference: minimum(maximum(round_to(1 / 6, "float32") * x + 0.5, 0), 1)
    source: ONNX defines HardSigmoid as alpha * x + beta, clipped, and its attributes are float32.
bindings:
  torch:
    call: torch.nn.functional.hardsigmoid(x)
    inplace: torch.nn.functional.hardsigmoid(x, inplace=True)
  paddle: paddle.nn.functional.hardsigmoid(x)
  onnxruntime: HardSigmoid(x, alpha=0.16666666666666666, beta=0.5)
