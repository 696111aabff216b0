op: exp
summary: The exponential function.
family: unary
inputs: [x]
dtypes: [all]
reference: exp(x)
result: floating
bindings:
  numpy:
    call: np.exp(x)
    out: np.exp(x, out=out)
  torch:
    call: torch.exp(x)
    inplace: x.exp_()
    out: torch.exp(x, out=out)
  paddle:
    call: paddle.exp(x)
    inplace: x.exp_()
    out: paddle.exp(x, out=out)
  onnxruntime: Exp(x)
