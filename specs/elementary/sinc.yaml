op: sinc
summary: The normalized cardinal sine, sin(pi x) / (pi x).
family: unary
inputs: [x]
dtypes: [all]
reference: |
  wave = sin(pi * x) if kind == "complex" else sinpi(x)
  ratio = where(x == 0, 1, wave / (pi * x))
  ratio if kind == "complex" else where(isinf(x), either(0, nan), ratio)
result: floating
tolerance:
  integer-numpy: {ulp: 7, why: "Those of a sine and a division. A derived bound would allow pi * x either rounding, and so any sign."}
conventions:
  - frameworks: [numpy, jax]
    reference: where(x == 0, 1, sin(pi * x) / (pi * x))
    source: Their docstrings' examples show the rounding of pi * x at the integers, as 3.9e-17 in NumPy's.
  - frameworks: [numpy]
    dtypes: [bool, integer]
    result: float64
    source: Not a ufunc, so its product of integers and the Python float pi is float64 (NEP 50).
  - frameworks: [numpy]
    dtypes: [integer]
    reference: |
      angle = round_to(round_to(pi, "float64") * round_to(x, "float64"), "float64")
      where(x == 0, 1, sin(angle) / angle)
    source: As in its docstring's example, each result but that of 0 is the rounding of pi * x and nothing else.
bindings:
  numpy: np.sinc(x)
  torch:
    call: torch.sinc(x)
    inplace: x.sinc_()
    out: torch.sinc(x, out=out)
  paddle:
    call: paddle.sinc(x)
    inplace: x.sinc_()
