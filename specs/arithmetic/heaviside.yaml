op: heaviside
summary: The step function, which is y at zero.
family: binary
inputs: [x, y]
dtypes: [bool, real]
reference: where(isnan(x), nan, where(x == 0, y, x > 0)) if kind == "floating" else where(x == 0, y, x > 0)
conventions:
  - frameworks: [numpy]
    dtypes: [bool, integer]
    result: floating
    source: np.heaviside has only floating loops.
bindings:
  numpy:
    call: np.heaviside(x, y)
    scalars: [x, y]
    out: np.heaviside(x, y, out=out)
  torch:
    call: torch.heaviside(x, y)
    inplace: x.heaviside_(y)
    out: torch.heaviside(x, y, out=out)
  paddle: paddle.heaviside(x, y)
