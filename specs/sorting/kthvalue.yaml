op: kthvalue
summary: The k-th least value along an axis, and its index.
family: reduction
inputs: [x]
params: {k: 3, axis: [-1, 0]}
requires: n >= k
dtypes: [real]
reference: |
  value = take(sort(x, axis), k - 1, axis)
  value, value
result: [same, {dtype: int64, selects: x}]
bindings:
  torch: torch.kthvalue(x, k, dim=axis)
  paddle: paddle.kthvalue(x, k, axis=axis)
