op: reciprocal
summary: One divided by each value.
family: unary
inputs: [x]
dtypes: [all]
reference: 1 / x
result: floating
conventions:
  - frameworks: [numpy]
    dtypes: [integer]
    reference: where(abs(x) == 1, x, 0)
    result: same
    undefined: x == 0
    source: np.reciprocal documents integer division, and an overflow for zero.
  - frameworks: [numpy]
    dtypes: [bool]
    reference: x
    result: int8
    undefined: x == 0
    source: np.reciprocal has no bool loop, so bool takes the first that holds it, int8.
bindings:
  numpy:
    call: np.reciprocal(x)
    out: np.reciprocal(x, out=out)
  torch:
    call: torch.reciprocal(x)
    inplace: x.reciprocal_()
    out: torch.reciprocal(x, out=out)
  paddle:
    call: paddle.reciprocal(x)
    inplace: x.reciprocal_()
  onnxruntime: Reciprocal(x)
