op: logsumexp
summary: The logarithm of the sum of exponentials along an axis.
family: reduction
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: |
  peak = max(x, axis)
  shift = where(isinf(peak), 0, peak)
  squeeze(log(sum(exp(x - shift), axis)) + shift, axis)
bindings:
  torch:
    call: torch.logsumexp(x, axis)
    out: torch.logsumexp(x, axis, out=out)
  paddle: paddle.logsumexp(x, axis=axis)
  onnxruntime: ReduceLogSumExp(x, [axis], keepdims=0)
cases:
  - name: no overflow
    x: [[1024, 1024]]
    dtypes: [float32, float64]
    expect: [1024.693]
