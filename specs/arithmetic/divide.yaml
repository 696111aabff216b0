op: divide
aliases: [div, true_divide]
summary: The true quotient.
family: binary
inputs: [x, y]
dtypes: [all]
reference: x / y
result: floating
conventions:
  - frameworks: [numpy]
    dtypes: [bool, integer]
    result: float64
    source: np.divide has no integer loop, and its type resolver sends all integers to float64.
  - frameworks: [onnxruntime]
    dtypes: [integer]
    reference: sign(x) * sign(y) * (abs(x) // abs(y))
    result: same
    undefined: y == 0 or x == lowest and y == -1
    source: ONNX's Div truncates integers towards zero.
bindings:
  numpy:
    call: np.divide(x, y)
    scalars: [x, y]
    out: np.divide(x, y, out=out)
  torch:
    call: torch.divide(x, y)
    scalars: [y]
    inplace: x.divide_(y)
    out: torch.divide(x, y, out=out)
  paddle:
    call: paddle.divide(x, y)
    scalars: [x, y]
    scalar_call: x / y
    inplace: x.divide_(y)
    out: paddle.divide(x, y, out=out)
  onnxruntime: Div(x, y)
