op: celu
summary: ELU with a continuous slope for any alpha.
family: unary
inputs: [x]
params: {alpha: [1.0, 1.5]}
dtypes: [floating]
reference: where(x > 0, x, alpha * expm1(x / alpha))
bindings:
  torch:
    call: torch.nn.functional.celu(x, alpha)
    inplace: torch.nn.functional.celu(x, alpha, inplace=True)
  paddle: paddle.nn.functional.celu(x, alpha)
  onnxruntime: Celu(x, alpha=alpha)
