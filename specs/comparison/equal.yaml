op: equal
aliases: [eq]
summary: Whether x equals y.
family: binary
inputs: [x, y]
dtypes: [all]
reference: x == y
result: bool
bindings:
  numpy:
    call: np.equal(x, y)
    scalars: [x, y]
    out: np.equal(x, y, out=out)
  torch:
    call: torch.eq(x, y)
    scalars: [y]
    inplace: x.eq_(y)
    out: torch.eq(x, y, out=out)
  paddle:
    call: paddle.equal(x, y)
    scalars: [y]
    scalar_call: x == y
    inplace: x.equal_(y)
    out: paddle.equal(x, y, out=out)
  onnxruntime: Equal(x, y)
