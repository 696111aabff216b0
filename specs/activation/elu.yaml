op: elu
summary: The input where it is positive, and alpha (exp(x) - 1) elsewhere.
family: unary
inputs: [x]
params: {alpha: [1.0, 1.5]}
dtypes: [floating]
reference: where(x > 0, x, alpha * expm1(x))
bindings:
  torch:
    call: torch.nn.functional.elu(x, alpha)
    inplace: torch.nn.functional.elu(x, alpha, inplace=True)
  paddle:
    call: paddle.nn.functional.elu(x, alpha)
    inplace: paddle.nn.functional.elu_(x, alpha)
  onnxruntime: Elu(x, alpha=alpha)
