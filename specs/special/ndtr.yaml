op: ndtr
summary: The standard normal distribution function.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: erfc(-x / sqrt(2)) / 2
result: floating
bindings:
  torch:
    call: torch.special.ndtr(x)
    out: torch.special.ndtr(x, out=out)
cases:
  - name: one deviation
    x: [1]
    expect: [0.841345]
