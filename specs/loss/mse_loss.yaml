op: mse_loss
summary: The mean or sum of the squared errors.
family: reduction
inputs: [x, target]
params: {reduction: [mean, sum]}
dtypes: [floating]
reference: |
  loss = (x - target) ** 2
  mean(loss, None, false) if reduction == "mean" else sum(loss, None, false)
bindings:
  torch: torch.nn.functional.mse_loss(x, target, reduction=reduction)
  paddle: paddle.nn.functional.mse_loss(x, target, reduction=reduction)
