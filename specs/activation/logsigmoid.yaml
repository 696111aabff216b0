op: logsigmoid
aliases: [log_sigmoid]
summary: The logarithm of the logistic function.
family: unary
inputs: [x]
dtypes: [floating]
reference: minimum(x, 0) - log1p(exp(-abs(x)))
bindings:
  torch: torch.nn.functional.logsigmoid(x)
  paddle: paddle.nn.functional.log_sigmoid(x)
