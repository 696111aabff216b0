op: sinc
summary: The normalized cardinal sine, sin(pi x) / (pi x).
family: unary
inputs: [x]
dtypes: [all]
reference: |
  wave = sin(pi * x) if kind == "complex" else sinpi(x)
  where(x == 0, 1, where(isinf(x), either(0, nan), wave / (pi * x)))
result: floating
bindings:
  numpy: np.sinc(x)
  torch:
    call: torch.sinc(x)
    inplace: x.sinc_()
    out: torch.sinc(x, out=out)
  paddle:
    call: paddle.sinc(x)
    inplace: x.sinc_()
