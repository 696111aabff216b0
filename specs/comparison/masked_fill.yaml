op: masked_fill
summary: A number in place of each masked value.
family: ternary
inputs:
  x:
  mask: {dtype: bool}
  value: {scalar: true}
dtypes: [all]
reference: where(mask, value, x)
bindings:
  torch:
    call: torch.masked_fill(x, mask, value)
    inplace: x.masked_fill_(mask, value)
  paddle:
    call: paddle.masked_fill(x, mask, value)
    inplace: x.masked_fill_(mask, value)
