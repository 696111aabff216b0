op: logaddexp
summary: log(exp(x) + exp(y)), with no undue overflow.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: |
  larger = maximum(x, y)
  where(isinf(larger), larger, larger + log1p(exp(minimum(x, y) - larger)))
result: floating
bindings:
  numpy:
    call: np.logaddexp(x, y)
    scalars: [x, y]
    out: np.logaddexp(x, y, out=out)
  torch:
    call: torch.logaddexp(x, y)
    out: torch.logaddexp(x, y, out=out)
  paddle: paddle.logaddexp(x, y)
cases:
  - name: two zeros
    x: [0]
    y: [0]
    expect: [0.693147]
