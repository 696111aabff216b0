op: xlogy
summary: x log(y), and zero where x is zero.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: where(x == 0 and not isnan(y), 0, x * log(y))
result: floating
bindings:
  torch:
    call: torch.xlogy(x, y)
    scalars: [x, y]
    inplace: x.xlogy_(y)
    out: torch.xlogy(x, y, out=out)
