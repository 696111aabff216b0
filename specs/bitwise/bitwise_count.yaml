op: bitwise_count
aliases: [popcount]
summary: How many bits are set in a value's magnitude.
family: unary
inputs: [x]
dtypes: [integer]
reference: sum((expand_dims(abs(x), -1) >> arange(bits)) & 1, -1, false)
result: uint8
bindings:
  numpy:
    call: np.bitwise_count(x)
    out: np.bitwise_count(x, out=out)
cases:
  - name: the sign is ignored
    x: [0, 7, -7, 64]
    expect: [0, 3, 3, 1]
