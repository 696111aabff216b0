op: multilabel_soft_margin_loss
summary: Each row's mean binary cross entropy, from logits.
family: shaped
inputs:
  x: {shape: [batch, classes]}
  target: {shape: [batch, classes], range: [0, 1]}
dtypes: [floating]
reference: |
  loss = (1 - target) * maximum(x, 0) + target * maximum(-x, 0) + log1p(exp(-abs(x)))
  limit = where(target == (x > 0), 0, inf)
  mean(where(isinf(x), either(limit, nan), loss), -1, false)
bindings:
  torch: torch.nn.functional.multilabel_soft_margin_loss(x, target, reduction="none")
  paddle: paddle.nn.functional.multi_label_soft_margin_loss(x, target, reduction="none")
