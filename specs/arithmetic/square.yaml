op: square
summary: Each value times itself.
family: unary
inputs: [x]
dtypes: [numeric]
reference: square(x)
bindings:
  numpy:
    call: np.square(x)
    out: np.square(x, out=out)
  torch:
    call: torch.square(x)
    inplace: x.square_()
    out: torch.square(x, out=out)
  paddle:
    call: paddle.square(x)
    inplace: x.square_()
