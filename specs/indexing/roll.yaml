op: roll
summary: Each row rotated by one place.
family: shaped
inputs:
  x: {shape: [batch, n]}
dtypes: [all]
reference: concat((x[:, -1:], x[:, :-1]), 1)
bindings:
  numpy: np.roll(x, 1, 1)
  torch: torch.roll(x, 1, 1)
  paddle: paddle.roll(x, 1, 1)
