op: prod
summary: The product along an axis.
family: reduction
inputs: [x]
params: {axis: [-1, 0, null]}
dtypes: [bool, real]
reference: prod(x, axis, false)
conventions:
  - frameworks: [numpy, torch]
    dtypes: [bool, integer]
    result: int64
    source: Integers are multiplied in int64, as in the Array API.
  - frameworks: [numpy]
    dtypes: [unsigned]
    result: uint64
    source: NumPy documents that unsigned integers stay unsigned.
  - frameworks: [onnxruntime]
    dtypes: [integer]
    undefined: sum(log2(abs(x)), axis) >= bits - 1
    source: ONNX leaves integer overflow open, and onnxruntime saturates.
bindings:
  numpy:
    call: np.prod(x, axis=axis)
    out: np.prod(x, axis=axis, out=out)
  torch: torch.prod(x) if axis is None else torch.prod(x, axis)
  paddle:
    call: paddle.prod(x, axis=axis)
    out: paddle.prod(x, axis=axis, out=out)
  onnxruntime: ReduceProd(x, None if axis is None else [axis], keepdims=0)
