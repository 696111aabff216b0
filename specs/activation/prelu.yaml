op: prelu
summary: The input, scaled by its channel's weight where it is negative.
family: shaped
inputs:
  x: {shape: [batch, channels]}
  weight: {shape: [channels]}
dtypes: [real]
reference: where(x < 0, weight * x, where(x == 0, either(0, weight * x), x))
bindings:
  torch: torch.nn.functional.prelu(x, weight)
  paddle: paddle.nn.functional.prelu(x, weight)
  onnxruntime: PRelu(x, weight)
