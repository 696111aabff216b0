op: glu
summary: The first half of each row, gated by the sigmoid of the second half.
family: shaped
inputs:
  x: {shape: [batch, 2 * n]}
dtypes: [floating]
reference: |
  half = x.shape[1] // 2
  x[:, :half] * (1 / (1 + exp(-x[:, half:])))
bindings:
  torch: torch.nn.functional.glu(x, dim=-1)
  paddle: paddle.nn.functional.glu(x, axis=-1)
