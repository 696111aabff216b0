op: cumulative_sum
aliases: [cumsum]
summary: The running sum along an axis.
family: rowwise
inputs: [x]
params: {axis: [-1, 0, 1]}
dtypes: [all]
reference: cumsum(x, axis)
conventions:
  - frameworks: [numpy, torch, paddle]
    dtypes: [bool, integer]
    result: int64
    source: Integers are summed in int64, as in the Array API.
  - frameworks: [numpy]
    dtypes: [unsigned]
    result: uint64
    source: NumPy documents that unsigned integers stay unsigned.
bindings:
  numpy:
    call: np.cumsum(x, axis=axis)
    out: np.cumsum(x, axis=axis, out=out)
  torch:
    call: torch.cumsum(x, axis)
    inplace: x.cumsum_(axis)
    out: torch.cumsum(x, axis, out=out)
  paddle:
    call: paddle.cumsum(x, axis=axis)
    inplace: x.cumsum_(axis)
  onnxruntime: CumSum(x, axis)
