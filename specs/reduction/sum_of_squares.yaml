op: sum_of_squares
summary: The sum of squares along an axis.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: sum(x ** 2, axis, false)
bindings:
  onnxruntime: ReduceSumSquare(x, [axis], keepdims=0)
