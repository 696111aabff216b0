op: cbrt
summary: The real cube root.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: cbrt(x)
result: floating
bindings:
  numpy:
    call: np.cbrt(x)
    out: np.cbrt(x, out=out)
