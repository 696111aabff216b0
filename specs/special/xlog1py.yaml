op: xlog1py
summary: x log(1 + y), and zero where x is zero.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: where(x == 0 and not isnan(y), 0, x * log1p(y))
result: floating
bindings:
  torch:
    call: torch.special.xlog1py(x, y)
    scalars: [x, y]
    out: torch.special.xlog1py(x, y, out=out)
