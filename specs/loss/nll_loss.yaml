op: nll_loss
summary: The negated log-probability of each row's target class.
family: shaped
inputs:
  x: {shape: [rows, classes]}
  target: {shape: [rows], dtype: int64, range: [0, classes - 1]}
  weight: {shape: [classes], range: [0.25, 4], optional: true}
params:
  - {reduction: none, ignore_index: -100}
  - {reduction: mean, ignore_index: -100}
  - {reduction: mean, ignore_index: 1}
  - {reduction: sum, ignore_index: 1}
dtypes: [floating]
reference: |
  scale = where(target == ignore_index, 0, 1 if weight is None else take(weight, target))
  loss = where(target == ignore_index, 0, -scale * take_along_axis(x, target[:, None], 1)[:, 0])
  total = sum(loss, 0, false)
  loss if reduction == "none" else total if reduction == "sum" else total / sum(scale, 0, false)
bindings:
  torch: torch.nn.functional.nll_loss(x, target, weight, ignore_index=ignore_index, reduction=reduction)
  paddle: paddle.nn.functional.nll_loss(x, target, weight, ignore_index=ignore_index, reduction=reduction)
  onnxruntime: NegativeLogLikelihoodLoss(x, target, weight, ignore_index=ignore_index, reduction=reduction)
