op: mean
summary: The arithmetic mean along axes.
family: reduction
inputs: [x]
params:
  - {axis: [-1, 0, 1, null, [0, 1, 2]], keepdims: false}
  - {axis: -1, keepdims: true}
dtypes: [floating, complex]
reference: mean(x, axis, keepdims)
conventions:
  - frameworks: [onnxruntime]
    undefined: count(x, axis) == 0
    source: ONNX's ReduceMean calls the mean of no values undefined.
bindings:
  numpy:
    call: np.mean(x, axis=axis, keepdims=keepdims)
    out: np.mean(x, axis=axis, keepdims=keepdims, out=out)
  torch:
    call: torch.mean(x, dim=axis, keepdim=keepdims)
    out: torch.mean(x, dim=axis, keepdim=keepdims, out=out)
  paddle:
    call: paddle.mean(x, axis=axis, keepdim=keepdims)
    out: paddle.mean(x, axis=axis, keepdim=keepdims, out=out)
  onnxruntime: ReduceMean(x, None if axis is None else axis if isinstance(axis, tuple) else [axis], keepdims=keepdims)
