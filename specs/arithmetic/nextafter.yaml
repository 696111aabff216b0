op: nextafter
summary: The next representable value after x, towards y.
family: binary
inputs: [x, y]
dtypes: [floating]
reference: nextafter(x, y, dtype)
tolerance: exact
bindings:
  numpy:
    call: np.nextafter(x, y)
    out: np.nextafter(x, y, out=out)
  torch:
    call: torch.nextafter(x, y)
    inplace: x.nextafter_(y)
    out: torch.nextafter(x, y, out=out)
  paddle: paddle.nextafter(x, y)
