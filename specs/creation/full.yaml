op: full
summary: A tensor filled with one number.
family: shaped
inputs:
  value: {scalar: true, shape: []}
params: {shape: [[3, 37], [1], [0, 2]]}
dtypes: [all]
reference: broadcast_to(value, shape)
bindings:
  numpy: np.full(shape, value, dtype)
  torch:
    call: torch.full(shape, value, dtype=dtype)
    out: torch.full(shape, value, dtype=dtype, out=out)
  paddle:
    call: paddle.full(shape, value, dtype)
    out: paddle.full(shape, value, dtype, out=out)
