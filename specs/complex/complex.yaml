op: complex
summary: The complex number with real part x and imaginary part y.
family: binary
inputs: [x, y]
dtypes: [float32, float64]
reference: complex(x, y)
result: complex
bindings:
  torch:
    call: torch.complex(x, y)
    out: torch.complex(x, y, out=out)
  paddle:
    call: paddle.complex(x, y)
    out: paddle.complex(x, y, out=out)
