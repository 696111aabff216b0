op: subtract
aliases: [sub]
summary: The difference of two tensors.
family: binary
inputs: [x, y]
dtypes: [numeric]
reference: x - y
bindings:
  numpy:
    call: np.subtract(x, y)
    scalars: [x, y]
    out: np.subtract(x, y, out=out)
  torch:
    call: torch.subtract(x, y)
    scalars: [y]
    inplace: x.subtract_(y)
    out: torch.subtract(x, y, out=out)
  paddle:
    call: paddle.subtract(x, y)
    scalars: [x, y]
    scalar_call: x - y
    inplace: x.subtract_(y)
    out: paddle.subtract(x, y, out=out)
  onnxruntime: Sub(x, y)
