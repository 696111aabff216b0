op: view_as_real
aliases: [as_real]
summary: Complex numbers as pairs of reals along a new last axis.
family: shaped
inputs:
  x: {shape: [batch, n]}
dtypes: [complex]
reference: concat((expand_dims(real(x), -1), expand_dims(imag(x), -1)), -1)
result: real
bindings:
  torch: torch.view_as_real(x)
  paddle: paddle.as_real(x)
