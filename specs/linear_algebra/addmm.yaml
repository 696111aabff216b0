op: addmm
aliases: [gemm]
summary: A scaled matrix product added to a scaled matrix.
family: contraction
inputs:
  x: {shape: [m, k]}
  y: {shape: [k, n]}
  start: {shape: [m, n]}
params: {alpha: 2, beta: 3}
dtypes: [numeric]
reference: either(matmul(alpha * x, y, beta * start), alpha * (x @ y) + beta * start)
bindings:
  torch:
    call: torch.addmm(start, x, y, beta=beta, alpha=alpha)
    out: torch.addmm(start, x, y, beta=beta, alpha=alpha, out=out)
  paddle: paddle.addmm(start, x, y, beta=float(beta), alpha=float(alpha))
  onnxruntime: Gemm(x, y, start, alpha=alpha, beta=beta)
