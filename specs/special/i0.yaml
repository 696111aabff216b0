op: i0
summary: The modified Bessel function of the first kind, of order 0.
family: unary
inputs: [x]
dtypes: [bool, real]
reference: i0(x)
result: floating
conventions:
  - frameworks: [numpy]
    dtypes: [bool, integer, bfloat16, float8_e4m3fn]
    result: float64
    source: Documented to return "dtype = float"; what NumPy does not class as a float becomes float64.
bindings:
  numpy: np.i0(x)
  torch:
    call: torch.i0(x)
    inplace: x.i0_()
    out: torch.i0(x, out=out)
  paddle:
    call: paddle.i0(x)
    inplace: x.i0_()
