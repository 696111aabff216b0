op: ldexp
summary: The value times a power of two.
family: binary
inputs:
  x:
  exponent: {dtype: int32}
dtypes: [floating]
reference: ldexp(x, exponent)
conventions:
  - frameworks: [paddle]
    dtypes: [float8, float16, bfloat16]
    result: float32
    source: paddle.ldexp documents a float32 or float64 result.
bindings:
  numpy:
    call: np.ldexp(x, exponent)
    out: np.ldexp(x, exponent, out=out)
  torch:
    call: torch.ldexp(x, exponent)
    inplace: x.ldexp_(exponent)
    out: torch.ldexp(x, exponent, out=out)
  paddle: paddle.ldexp(x, exponent)
