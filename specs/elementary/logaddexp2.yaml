op: logaddexp2
summary: log2(2**x + 2**y), with no undue overflow.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: |
  larger = maximum(x, y)
  where(isinf(larger), larger, larger + log1p(exp2(minimum(x, y) - larger)) / log(2))
result: floating
bindings:
  numpy:
    call: np.logaddexp2(x, y)
    scalars: [x, y]
    out: np.logaddexp2(x, y, out=out)
  torch:
    call: torch.logaddexp2(x, y)
    out: torch.logaddexp2(x, y, out=out)
cases:
  - name: equal terms double
    x: [3]
    y: [3]
    expect: [4.0]
