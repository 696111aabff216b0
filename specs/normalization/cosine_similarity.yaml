op: cosine_similarity
summary: The cosine of the angle between two vectors along an axis.
family: reduction
inputs: [x, y]
params: {axis: -1, eps: 0x1p-14}
dtypes: [floating]
reference: sum(x / maximum(sqrt(sum(x ** 2, axis)), eps) * (y / maximum(sqrt(sum(y ** 2, axis)), eps)), axis, false)
conventions:
  - frameworks: [paddle]
    reference: sum(x * y, axis, false) / maximum(sqrt(sum(x ** 2, axis, false)) * sqrt(sum(y ** 2, axis, false)), eps)
    source: Paddle documents eps only as a guard on the division, and applies it to the product of the norms.
bindings:
  torch: torch.nn.functional.cosine_similarity(x, y, dim=axis, eps=eps)
  paddle: paddle.nn.functional.cosine_similarity(x, y, axis=axis, eps=eps)
