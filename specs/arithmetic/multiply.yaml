op: multiply
aliases: [mul]
summary: The product of two tensors.
family: binary
inputs: [x, y]
dtypes: [all]
reference: x * y
bindings:
  numpy:
    call: np.multiply(x, y)
    scalars: [x, y]
    out: np.multiply(x, y, out=out)
  torch:
    call: torch.multiply(x, y)
    scalars: [y]
    inplace: x.multiply_(y)
    out: torch.multiply(x, y, out=out)
  paddle:
    call: paddle.multiply(x, y)
    scalars: [x, y]
    scalar_call: x * y
    inplace: x.multiply_(y)
    out: paddle.multiply(x, y, out=out)
  onnxruntime: Mul(x, y)
