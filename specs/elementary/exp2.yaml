op: exp2
summary: Two to the power of the input.
family: unary
inputs: [x]
dtypes: [all]
reference: exp2(x)
result: floating
bindings:
  numpy:
    call: np.exp2(x)
    out: np.exp2(x, out=out)
  torch:
    call: torch.exp2(x)
    inplace: x.exp2_()
    out: torch.exp2(x, out=out)
