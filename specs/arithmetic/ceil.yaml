op: ceil
summary: The least whole number that is not below the value.
family: unary
inputs: [x]
dtypes: [real]
reference: ceil(x)
bindings:
  numpy:
    call: np.ceil(x)
    out: np.ceil(x, out=out)
  torch:
    call: torch.ceil(x)
    inplace: x.ceil_()
    out: torch.ceil(x, out=out)
  paddle:
    call: paddle.ceil(x)
    inplace: x.ceil_()
    out: paddle.ceil(x, out=out)
  onnxruntime: Ceil(x)
