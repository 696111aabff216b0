op: mean
summary: The arithmetic mean along axes.
family: reduction
inputs: [x]
params:
  - {axis: [-1, 0, 1, null, [0, 1, 2]], keepdims: false}
  - {axis: -1, keepdims: true}
dtypes: [floating, complex]
reference: mean(x, axis, keepdims)
bindings:
  numpy: np.mean(x, axis=axis, keepdims=keepdims)
  torch: torch.mean(x, dim=axis, keepdim=keepdims)
  paddle: paddle.mean(x, axis=axis, keepdim=keepdims)
  onnxruntime: ReduceMean(x, None if axis is None else axis if isinstance(axis, tuple) else [axis], keepdims=keepdims)
