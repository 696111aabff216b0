op: gcd
summary: The greatest common divisor.
family: binary
inputs: [x, y]
dtypes: [integer]
reference: gcd(x, y)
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
