op: cumulative_prod
aliases: [cumprod]
summary: The running product along an axis.
family: rowwise
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [bool, real]
reference: cumprod(x, axis)
conventions:
  - frameworks: [numpy, torch]
    dtypes: [bool, integer]
    result: int64
    source: Integers are multiplied in int64, as in the Array API.
  - frameworks: [numpy]
    dtypes: [unsigned]
    result: uint64
    source: NumPy documents that unsigned integers stay unsigned.
bindings:
  numpy:
    call: np.cumprod(x, axis=axis)
    out: np.cumprod(x, axis=axis, out=out)
  torch:
    call: torch.cumprod(x, axis)
    inplace: x.cumprod_(axis)
    out: torch.cumprod(x, axis, out=out)
  paddle:
    call: paddle.cumprod(x, dim=axis)
    inplace: x.cumprod_(axis)
  onnxruntime:
    call: CumProd(x, axis)
    opset: 26
