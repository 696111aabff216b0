op: log_sum
summary: The logarithm of the sum along an axis.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: log(sum(x, axis, false))
bindings:
  onnxruntime: ReduceLogSum(x, [axis], keepdims=0)
