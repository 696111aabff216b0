op: max
aliases: [amax]
summary: The greatest value along axes; NaN if there is one.
family: reduction
inputs: [x]
params:
  - {axis: [-1, 0, 1, null, [0, 1, 2]], keepdims: false}
  - {axis: -1, keepdims: true}
dtypes: [bool, real]
reference: max(x, axis, keepdims)
undefined: count(x, axis) == 0
bindings:
  numpy:
    call: np.max(x, axis=axis, keepdims=keepdims)
    out: np.max(x, axis=axis, keepdims=keepdims, out=out)
  torch:
    call: torch.amax(x, dim=() if axis is None else axis, keepdim=keepdims)
    out: torch.amax(x, dim=() if axis is None else axis, keepdim=keepdims, out=out)
  paddle: paddle.max(x, axis=axis, keepdim=keepdims)
  onnxruntime: ReduceMax(x, None if axis is None else axis if isinstance(axis, tuple) else [axis], keepdims=keepdims)
