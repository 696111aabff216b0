op: addcdiv
summary: A tensor plus a scaled quotient of two others.
family: ternary
inputs: [x, y, z]
params: {value: [1, 3]}
dtypes: [floating, complex]
# The documented formula leaves open whether the product or the quotient comes first.
reference: x + either(value * y / z, value * (y / z))
bindings:
  torch:
    call: torch.addcdiv(x, y, z, value=value)
    inplace: x.addcdiv_(y, z, value=value)
    out: torch.addcdiv(x, y, z, value=value, out=out)
