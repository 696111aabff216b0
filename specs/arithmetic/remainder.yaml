op: remainder
aliases: [mod]
summary: What is left after floor division; it has the divisor's sign.
family: binary
inputs: [x, y]
dtypes: [real]
reference: x % y
conventions:
  - dtypes: [integer]
    undefined: y == 0
    source: The Array API leaves integer division by zero to the implementation.
bindings:
  numpy:
    call: np.remainder(x, y)
    scalars: [x, y]
    out: np.remainder(x, y, out=out)
  torch:
    call: torch.remainder(x, y)
    scalars: [x, y]
    inplace: x.remainder_(y)
    out: torch.remainder(x, y, out=out)
  paddle:
    call: paddle.remainder(x, y)
    scalars: [x, y]
    scalar_call: x % y
    inplace: x.remainder_(y)
    out: paddle.remainder(x, y, out=out)
  onnxruntime:
    call: Mod(x, y)
    opset: 28
