op: log10
summary: The logarithm to base 10.
family: unary
inputs: [x]
dtypes: [all]
reference: log10(x)
result: floating
bindings:
  numpy:
    call: np.log10(x)
    out: np.log10(x, out=out)
  torch:
    call: torch.log10(x)
    inplace: x.log10_()
    out: torch.log10(x, out=out)
  paddle:
    call: paddle.log10(x)
    inplace: x.log10_()
    out: paddle.log10(x, out=out)
