op: linear
summary: A matrix product with the transposed weight, plus a bias.
family: contraction
inputs:
  x: {shape: [m, k]}
  weight: {shape: [n, k]}
  bias: {shape: [n], optional: true}
dtypes: [floating]
# The bias is one more term of the sum, since a kernel may start from it.
reference: |
  inputs = x if bias is None else pad(x, ((0, 1),), 1)
  dot(inputs[:, None], weight if bias is None else concat((weight, bias[:, None]), 1))
bindings:
  torch: torch.nn.functional.linear(x, weight, bias)
  paddle: paddle.nn.functional.linear(x, weight.T, bias)
  onnxruntime: Gemm(x, weight, bias, transB=1)
