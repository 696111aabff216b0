op: logical_not
summary: Whether a value is zero.
family: unary
inputs: [x]
dtypes: [all]
reference: x == 0
result: bool
bindings:
  numpy:
    call: np.logical_not(x)
    out: np.logical_not(x, out=out)
  torch:
    call: torch.logical_not(x)
    inplace: x.logical_not_()
    out: torch.logical_not(x, out=out)
  paddle:
    call: paddle.logical_not(x)
    inplace: x.logical_not_()
    out: paddle.logical_not(x, out=out)
  onnxruntime: Not(x)
