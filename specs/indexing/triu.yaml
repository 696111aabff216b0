op: triu
summary: A matrix with zeros below a diagonal.
family: shaped
inputs:
  x: {shape: [m, n]}
params: {k: [0, 1]}
dtypes: [all]
reference: where(positions(x, 1) >= positions(x, 0) + k, x, 0)
bindings:
  numpy: np.triu(x, k)
  torch:
    call: torch.triu(x, k)
    inplace: x.triu_(k)
    out: torch.triu(x, k, out=out)
  paddle:
    call: paddle.triu(x, k)
    inplace: x.triu_(k)
  onnxruntime: Trilu(x, k, upper=1)
