op: conj
aliases: [conjugate, conj_physical]
summary: The complex conjugate.
family: unary
inputs: [x]
dtypes: [numeric]
reference: conj(x)
bindings:
  numpy:
    call: np.conj(x)
    out: np.conj(x, out=out)
  torch:
    call: torch.conj_physical(x)
    inplace: x.conj_physical_()
    out: torch.conj_physical(x, out=out)
  paddle: paddle.conj(x)
