op: log2
summary: The logarithm to base 2.
family: unary
inputs: [x]
dtypes: [all]
reference: log2(x)
result: floating
bindings:
  numpy:
    call: np.log2(x)
    out: np.log2(x, out=out)
  torch:
    call: torch.log2(x)
    inplace: x.log2_()
    out: torch.log2(x, out=out)
  paddle:
    call: paddle.log2(x)
    inplace: x.log2_()
    out: paddle.log2(x, out=out)
