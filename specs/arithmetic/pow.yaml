op: pow
aliases: [power]
summary: The first operand raised to the second.
family: binary
inputs: [x, y]
dtypes: [numeric]
reference: pow(x, y)
conventions:
  - dtypes: [integer]
    undefined: y < 0
    source: The Array API leaves negative integer powers of integers to the implementation.
bindings:
  numpy:
    call: np.power(x, y)
    scalars: [x, y]
    out: np.power(x, y, out=out)
  torch:
    call: torch.pow(x, y)
    scalars: [x, y]
    inplace: x.pow_(y)
    out: torch.pow(x, y, out=out)
  paddle:
    call: paddle.pow(x, y)
    scalars: [x, y]
    scalar_call: x ** y
    out: paddle.pow(x, y, out=out)
  onnxruntime: Pow(x, y)
