op: sum
summary: The sum along axes.
family: reduction
inputs: [x]
params:
  - {axis: [-1, 0, 1, null, [0, 1, 2]], keepdims: false}
  - {axis: -1, keepdims: true}
dtypes: [all]
reference: sum(x, axis, keepdims)
conventions:
  - frameworks: [numpy, torch]
    dtypes: [bool, integer]
    result: int64
    source: Integers are summed in int64, as in the Array API.
  - frameworks: [paddle]
    dtypes: [bool, int32]
    result: int64
    source: paddle.sum documents int64 for these two, and the input's dtype for the rest.
  - frameworks: [numpy]
    dtypes: [unsigned]
    result: uint64
    source: NumPy documents that unsigned integers stay unsigned.
  - frameworks: [onnxruntime]
    dtypes: [integer]
    undefined: not lowest <= sum(x, axis) <= highest
    source: ONNX leaves integer overflow open, and onnxruntime saturates.
bindings:
  numpy:
    call: np.sum(x, axis=axis, keepdims=keepdims)
    out: np.sum(x, axis=axis, keepdims=keepdims, out=out)
  torch:
    call: torch.sum(x, dim=axis, keepdim=keepdims)
    out: torch.sum(x, dim=axis, keepdim=keepdims, out=out)
  paddle:
    call: paddle.sum(x, axis=axis, keepdim=keepdims)
    out: paddle.sum(x, axis=axis, keepdim=keepdims, out=out)
  onnxruntime: ReduceSum(x, None if axis is None else axis if isinstance(axis, tuple) else [axis], keepdims=keepdims)
