op: triplet_margin_loss
summary: How far each anchor falls short of being a margin nearer to its positive than to its negative.
family: shaped
inputs:
  anchor: {shape: [batch, n]}
  positive: {shape: [batch, n]}
  negative: {shape: [batch, n]}
params: {margin: 1.0}
dtypes: [floating]
reference: |
  near = sqrt(sum((anchor - positive) ** 2, -1, false))
  far = sqrt(sum((anchor - negative) ** 2, -1, false))
  maximum(margin + near - far, 0)
bindings:
  torch: torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin, eps=0.0, reduction="none")
  paddle: paddle.nn.functional.triplet_margin_loss(anchor, positive, negative, margin, epsilon=0.0, reduction="none")
