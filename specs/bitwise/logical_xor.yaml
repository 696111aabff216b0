op: logical_xor
summary: Whether exactly one operand is nonzero.
family: binary
inputs: [x, y]
dtypes: [all]
reference: (x != 0) != (y != 0)
result: bool
bindings:
  numpy:
    call: np.logical_xor(x, y)
    scalars: [x, y]
    out: np.logical_xor(x, y, out=out)
  torch:
    call: torch.logical_xor(x, y)
    inplace: x.logical_xor_(y)
    out: torch.logical_xor(x, y, out=out)
  paddle:
    call: paddle.logical_xor(x, y)
    inplace: x.logical_xor_(y)
    out: paddle.logical_xor(x, y, out=out)
  onnxruntime: Xor(x, y)
