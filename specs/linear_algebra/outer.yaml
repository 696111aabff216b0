op: outer
summary: The product of each value of one vector with each of another.
family: shaped
inputs:
  x: {shape: [m]}
  y: {shape: [n]}
dtypes: [numeric]
reference: x[:, None] * y
bindings:
  numpy:
    call: np.outer(x, y)
    out: np.outer(x, y, out=out)
  torch:
    call: torch.outer(x, y)
    out: torch.outer(x, y, out=out)
  paddle: paddle.outer(x, y)
