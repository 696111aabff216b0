op: float_power
summary: A power, computed and returned in double precision.
family: binary
inputs: [x, y]
dtypes: [all]
reference: pow(x, y)
result: float64
conventions:
  - dtypes: [complex]
    result: complex128
    source: NumPy and torch document complex128 for complex operands.
bindings:
  numpy:
    call: np.float_power(x, y)
    scalars: [x, y]
    out: np.float_power(x, y, out=out)
  torch:
    call: torch.float_power(x, y)
    scalars: [x, y]
    out: torch.float_power(x, y, out=out)
