op: hardsigmoid
summary: A ramp from 0 at -3 to 1 at 3.
family: unary
inputs: [x]
dtypes: [floating]
reference: where(x > 3, 1, maximum(x + 3, 0) / 6)
bindings:
  torch:
    call: torch.nn.functional.hardsigmoid(x)
    inplace: torch.nn.functional.hardsigmoid(x, inplace=True)
  paddle: paddle.nn.functional.hardsigmoid(x)
  onnxruntime: HardSigmoid(x, alpha=0.16666666666666666, beta=0.5)
