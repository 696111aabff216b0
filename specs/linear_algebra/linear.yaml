op: linear
summary: A matrix product with the transposed weight, plus a bias.
family: contraction
inputs:
  x: {shape: [m, k]}
  weight: {shape: [n, k]}
  bias: {shape: [n], optional: true}
dtypes: [floating]
reference: dot(x[:, None], weight, -1, bias)
bindings:
  torch: torch.nn.functional.linear(x, weight, bias)
  paddle: paddle.nn.functional.linear(x, weight.T, bias)
  onnxruntime: Gemm(x, weight, bias, transB=1)
