op: tril
summary: A matrix with zeros above a diagonal.
family: shaped
inputs:
  x: {shape: [m, n]}
params: {k: [0, -1]}
dtypes: [all]
reference: where(positions(x, 1) <= positions(x, 0) + k, x, 0)
bindings:
  numpy: np.tril(x, k)
  torch:
    call: torch.tril(x, k)
    inplace: x.tril_(k)
    out: torch.tril(x, k, out=out)
  paddle:
    call: paddle.tril(x, k)
    inplace: x.tril_(k)
  onnxruntime: Trilu(x, k, upper=0)
