op: rsqrt
summary: The reciprocal of the square root.
family: unary
inputs: [x]
dtypes: [all]
reference: rsqrt(x)
result: floating
bindings:
  torch:
    call: torch.rsqrt(x)
    inplace: x.rsqrt_()
    out: torch.rsqrt(x, out=out)
  paddle:
    call: paddle.rsqrt(x)
    inplace: x.rsqrt_()
    out: paddle.rsqrt(x, out=out)
