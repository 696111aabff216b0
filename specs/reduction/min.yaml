op: min
aliases: [amin]
summary: The least value along axes; NaN if there is one.
family: reduction
inputs: [x]
params:
  - {axis: [-1, 0, 1, null, [0, 1, 2]], keepdims: false}
  - {axis: -1, keepdims: true}
dtypes: [bool, real]
reference: min(x, axis, keepdims)
undefined: count(x, axis) == 0
bindings:
  numpy:
    call: np.min(x, axis=axis, keepdims=keepdims)
    out: np.min(x, axis=axis, keepdims=keepdims, out=out)
  torch:
    call: torch.amin(x, dim=() if axis is None else axis, keepdim=keepdims)
    out: torch.amin(x, dim=() if axis is None else axis, keepdim=keepdims, out=out)
  paddle: paddle.min(x, axis=axis, keepdim=keepdims)
  onnxruntime: ReduceMin(x, None if axis is None else axis if isinstance(axis, tuple) else [axis], keepdims=keepdims)
