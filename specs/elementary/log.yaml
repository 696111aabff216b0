op: log
summary: The natural logarithm.
family: unary
inputs: [x]
dtypes: [all]
reference: log(x)
result: floating
bindings:
  numpy:
    call: np.log(x)
    out: np.log(x, out=out)
  torch:
    call: torch.log(x)
    inplace: x.log_()
    out: torch.log(x, out=out)
  paddle:
    call: paddle.log(x)
    inplace: x.log_()
    out: paddle.log(x, out=out)
  onnxruntime: Log(x)
