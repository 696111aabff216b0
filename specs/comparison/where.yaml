op: where
summary: x where the condition holds, and y elsewhere.
family: ternary
inputs:
  x:
  y:
  condition: {dtype: bool}
dtypes: [all]
reference: where(condition, x, y)
bindings:
  numpy:
    call: np.where(condition, x, y)
    scalars: [x, y]
  torch:
    call: torch.where(condition, x, y)
    scalars: [x, y]
    out: torch.where(condition, x, y, out=out)
  paddle:
    call: paddle.where(condition, x, y)
    scalars: [x, y]
    inplace: paddle.where_(condition, x, y)
    out: paddle.where(condition, x, y, out=out)
  onnxruntime: Where(condition, x, y)
