op: silu
aliases: [swish]
summary: The input times its sigmoid.
family: unary
inputs: [x]
dtypes: [floating, complex]
reference: x / (1 + exp(-x)) if kind == "complex" else where(x == -inf, either(0, nan), x / (1 + exp(-x)))
bindings:
  torch:
    call: torch.nn.functional.silu(x)
    inplace: torch.nn.functional.silu(x, inplace=True)
  paddle:
    call: paddle.nn.functional.silu(x)
    inplace: paddle.nn.functional.silu(x, inplace=True)
  onnxruntime:
    call: Swish(x)
    opset: 24
