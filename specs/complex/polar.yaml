op: polar
summary: The complex number with modulus x and argument y.
family: binary
inputs: [x, y]
dtypes: [float32, float64]
reference: complex(x * cos(y), x * sin(y))
result: complex
conventions:
  - frameworks: [torch]
    undefined: x < 0 or isnan(x) or isinf(y)
    source: Documented as undefined if the modulus is negative or NaN, or the argument is infinite.
  - frameworks: [paddle]
    promotes: false
    source: Paddle's list of the functions that promote leaves this one out.
bindings:
  torch:
    call: torch.polar(x, y)
    out: torch.polar(x, y, out=out)
  paddle:
    call: paddle.polar(x, y)
    out: paddle.polar(x, y, out=out)
