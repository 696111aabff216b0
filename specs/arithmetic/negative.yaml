op: negative
aliases: [neg]
summary: Each value with its sign reversed.
family: unary
inputs: [x]
dtypes: [numeric]
reference: -x
bindings:
  numpy:
    call: np.negative(x)
    out: np.negative(x, out=out)
  torch:
    call: torch.neg(x)
    inplace: x.neg_()
    out: torch.neg(x, out=out)
  paddle:
    call: paddle.neg(x)
    inplace: x.neg_()
  onnxruntime: Neg(x)
