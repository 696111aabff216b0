op: one_hot
summary: For each class index, a row with a one at that index.
family: shaped
inputs:
  x: {shape: [n], range: [0, classes - 1]}
params: {classes: 5}
dtypes: [integer]
reference: x[:, None] == arange(classes)
result: int64
conventions:
  - frameworks: [paddle]
    result: float32
    source: Paddle's one_hot documents float32.
bindings:
  torch: torch.nn.functional.one_hot(x, classes)
  paddle: paddle.nn.functional.one_hot(x, classes)
  onnxruntime: OneHot(x, classes, [0, 1])
