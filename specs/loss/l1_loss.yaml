op: l1_loss
summary: The mean or sum of the absolute errors.
family: reduction
inputs: [x, target]
params: {reduction: [mean, sum]}
dtypes: [floating]
reference: |
  loss = abs(x - target)
  mean(loss, None, false) if reduction == "mean" else sum(loss, None, false)
bindings:
  torch: torch.nn.functional.l1_loss(x, target, reduction=reduction)
  paddle: paddle.nn.functional.l1_loss(x, target, reduction=reduction)
