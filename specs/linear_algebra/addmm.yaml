op: addmm
aliases: [gemm]
summary: A scaled matrix product added to a scaled matrix.
family: contraction
inputs:
  x: {shape: [m, k]}
  y: {shape: [k, n]}
  start: {shape: [m, n]}
params: {alpha: 2, beta: 3}
dtypes: [real]
# The start is one more term of the sum, since a kernel may accumulate into it.
reference: sum(concat((beta * start[:, None], alpha * (x[:, :, None] * y)), 1), 1, false)
bindings:
  torch:
    call: torch.addmm(start, x, y, beta=beta, alpha=alpha)
    out: torch.addmm(start, x, y, beta=beta, alpha=alpha, out=out)
  paddle: paddle.addmm(start, x, y, beta=float(beta), alpha=float(alpha))
  onnxruntime: Gemm(x, y, start, alpha=alpha, beta=beta)
