op: local_response_norm
summary: Each value damped by the mean square of the channels around it.
family: shaped
inputs:
  x: {shape: [batch, c, 2, w]}
params: {size: 3, alpha: 0.375, beta: 0.75, k: 1.0}
dtypes: [floating]
reference: |
  squares = windows(pad(moveaxis(x, 1, -1) ** 2, (size // 2,)), size)
  x / (k + alpha * moveaxis(mean(squares, -1, false), -1, 1)) ** beta
bindings:
  torch: torch.nn.functional.local_response_norm(x, size, alpha, beta, k)
  paddle: paddle.nn.functional.local_response_norm(x, size, alpha, beta, k)
  onnxruntime: LRN(x, size=size, alpha=alpha, beta=beta, bias=k)
