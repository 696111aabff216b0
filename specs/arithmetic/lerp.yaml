op: lerp
summary: The point a given fraction of the way from x to y.
family: ternary
inputs: [x, y, weight]
dtypes: [floating, complex]
reference: either(x + weight * (y - x), y - (1 - weight) * (y - x))
bindings:
  torch:
    call: torch.lerp(x, y, weight)
    scalars: [weight]
    inplace: x.lerp_(y, weight)
    out: torch.lerp(x, y, weight, out=out)
  paddle:
    call: paddle.lerp(x, y, weight)
    scalars: [weight]
    inplace: x.lerp_(y, weight)
