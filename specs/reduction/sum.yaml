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
  - frameworks: [numpy, torch, paddle]
    dtypes: [bool, integer]
    result: int64
    source: Each documents that integers are summed in int64.
  - frameworks: [numpy]
    dtypes: [unsigned]
    result: uint64
    source: np.sum keeps unsigned integers unsigned.
bindings:
  numpy: np.sum(x, axis=axis, keepdims=keepdims)
  torch: torch.sum(x, dim=axis, keepdim=keepdims)
  paddle: paddle.sum(x, axis=axis, keepdim=keepdims)
  onnxruntime: ReduceSum(x, None if axis is None else axis if isinstance(axis, tuple) else [axis], keepdims=keepdims)
