op: full_like
aliases: [fill]
summary: A tensor of another's shape and dtype, filled with one number.
family: binary
inputs:
  x:
  value: {scalar: true}
dtypes: [all]
reference: broadcast_to(value, x.shape)
bindings:
  numpy: np.full_like(x, value)
  torch:
    call: torch.full_like(x, value)
    inplace: x.fill_(value)
  paddle:
    call: paddle.full_like(x, value)
    inplace: x.fill_(value)
