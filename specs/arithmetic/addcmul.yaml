op: addcmul
summary: A tensor plus a scaled product of two others.
family: ternary
inputs: [x, y, z]
params: {value: [1, 3]}
dtypes: [numeric]
# The documented formula leaves open which product comes first.
reference: x + either(value * y * z, value * (y * z))
bindings:
  torch:
    call: torch.addcmul(x, y, z, value=value)
    inplace: x.addcmul_(y, z, value=value)
    out: torch.addcmul(x, y, z, value=value, out=out)
