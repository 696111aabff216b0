op: sign
aliases: [sgn]
summary: The value divided by its magnitude; 0 for 0.
family: unary
inputs: [x]
dtypes: [all]
reference: sign(x)
bindings:
  numpy:
    call: np.sign(x)
    out: np.sign(x, out=out)
  torch:
    call: torch.sgn(x)
    inplace: x.sgn_()
    out: torch.sgn(x, out=out)
  paddle:
    call: paddle.sign(x)
    out: paddle.sign(x, out=out)
  onnxruntime: Sign(x)
