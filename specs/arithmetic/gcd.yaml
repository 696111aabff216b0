op: gcd
summary: The greatest common divisor.
family: binary
inputs: [x, y]
dtypes: [integer]
reference: gcd(x, y)
conventions:
  - dtypes: [signed]
    undefined: x == lowest or y == lowest
    source: As for C++'s std::gcd, the dtype must hold each operand's magnitude.
bindings:
  numpy:
    call: np.gcd(x, y)
    scalars: [x, y]
    out: np.gcd(x, y, out=out)
  torch:
    call: torch.gcd(x, y)
    inplace: x.gcd_(y)
    out: torch.gcd(x, y, out=out)
  paddle:
    call: paddle.gcd(x, y)
    inplace: x.gcd_(y)
