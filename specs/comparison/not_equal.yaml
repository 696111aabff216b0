op: not_equal
aliases: [ne]
summary: Whether x differs from y.
family: binary
inputs: [x, y]
dtypes: [all]
reference: x != y
result: bool
bindings:
  numpy:
    call: np.not_equal(x, y)
    scalars: [x, y]
    out: np.not_equal(x, y, out=out)
  torch:
    call: torch.ne(x, y)
    scalars: [y]
    inplace: x.ne_(y)
    out: torch.ne(x, y, out=out)
  paddle:
    call: paddle.not_equal(x, y)
    scalars: [y]
    scalar_call: x != y
    inplace: x.not_equal_(y)
    out: paddle.not_equal(x, y, out=out)
