op: add
summary: The sum of two tensors.
family: binary
inputs: [x, y]
dtypes: [all]
reference: x + y
bindings:
  numpy:
    call: np.add(x, y)
    scalars: [x, y]
    out: np.add(x, y, out=out)
  torch:
    call: torch.add(x, y)
    scalars: [y]
    inplace: x.add_(y)
    out: torch.add(x, y, out=out)
  paddle:
    call: paddle.add(x, y)
    scalars: [x, y]
    scalar_call: x + y
    inplace: x.add_(y)
    out: paddle.add(x, y, out=out)
  onnxruntime: Add(x, y)
