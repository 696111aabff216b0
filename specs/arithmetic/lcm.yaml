op: lcm
summary: The least common multiple.
family: binary
inputs: [x, y]
dtypes: [integer]
reference: abs(x * y) // maximum(gcd(x, y), 1)
conventions:
  - undefined: maximum(abs(x), abs(y)) > highest or abs(x * y) // maximum(gcd(x, y), 1) > highest
    source: As for C++'s std::lcm, the dtype must hold each operand's magnitude and the result.
bindings:
  numpy:
    call: np.lcm(x, y)
    scalars: [x, y]
    out: np.lcm(x, y, out=out)
  torch:
    call: torch.lcm(x, y)
    inplace: x.lcm_(y)
    out: torch.lcm(x, y, out=out)
  paddle:
    call: paddle.lcm(x, y)
    inplace: x.lcm_(y)
