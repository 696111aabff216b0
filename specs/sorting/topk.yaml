op: topk
summary: The k greatest or least values along an axis, in order, and their indices.
family: rowwise
inputs: [x]
params:
  - {k: 3, axis: -1, largest: true}
  - {k: 1, axis: -1, largest: false}
  - {k: 16, axis: 0, largest: true}
requires: n >= k
dtypes: [real]
reference: |
  best = take(flip(sort(x, axis), axis) if largest else sort(x, axis), arange(k), axis)
  best, best
result: [same, {dtype: int64, selects: x, distinct: true}]
conventions:
  - frameworks: [onnxruntime]
    undefined: any(isnan(x), axis)
    source: ONNX's TopK gives NaN no rank.
bindings:
  torch: torch.topk(x, k, dim=axis, largest=largest)
  paddle: paddle.topk(x, k, axis=axis, largest=largest)
  onnxruntime: TopK(x, [k], axis=axis, largest=largest)
