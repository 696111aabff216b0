op: vector_norm
aliases: [norm]
summary: The 2-norm, 1-norm or maximum norm along an axis.
family: reduction
inputs: [x]
params:
  - {order: 2, axis: [-1, 0]}
  - {order: [1, inf], axis: -1}
dtypes: [floating, complex]
reference: |
  size = abs(x)
  sqrt(sum(size ** 2, axis, false)) if order == 2 else sum(size, axis, false) if order == 1 else max(size, axis, false)
result: real
undefined: order == inf and count(x, axis) == 0
conventions:
  - frameworks: [onnxruntime]
    requires: order != inf
    source: ONNX has only ReduceL1 and ReduceL2.
bindings:
  numpy: np.linalg.norm(x, ord=order, axis=axis)
  torch:
    call: torch.linalg.vector_norm(x, ord=order, dim=axis)
    out: torch.linalg.vector_norm(x, ord=order, dim=axis, out=out)
  paddle: paddle.linalg.vector_norm(x, p=float(order), axis=axis)
  onnxruntime: (ReduceL2 if order == 2 else ReduceL1)(x, [axis], keepdims=0)
