op: arange
aliases: [range]
summary: Values a step apart, from start up to but not including stop.
family: shaped
inputs: []
params:
  - {start: 0, stop: 100, step: 1}
  - {start: 96, stop: 3, step: -7}
  - {start: -2.5, stop: 40, step: 0.375}
  - {start: 5, stop: 5, step: 1}
  - {start: 0, stop: 5000, step: 1}
  - {start: 16777217, stop: 16777317, step: 3}
  - {start: 9007199254740993, stop: 9007199254741000, step: 1}
  - {start: 0.5, stop: 600, step: 0.10000000149011612}
requires: lowest <= start and stop <= highest and (step % 1 == 0 or kind == "floating") and (start < 2 ** 24 or kind != "floating") and (step > 0 or kind != "unsigned")
dtypes: [real]
reference: start + arange(maximum(-((start - stop) // step), 0)) * step
conventions:
  - frameworks: [numpy]
    dtypes: [floating]
    reference: |
      real_step = round_to(start + step, dtype) - round_to(start, dtype)
      start + arange(maximum(-((start - stop) // step), 0)) * real_step
    source: np.arange warns that its real step is dtype(start + step) - dtype(start).
  - frameworks: [onnxruntime]
    dtypes: [float16, bfloat16]
    requires: round_to(start, dtype) == start and round_to(stop, dtype) == stop and round_to(step, dtype) == step
    source: ONNX's Range takes start, limit and delta as tensors of the result's dtype.
bindings:
  numpy: np.arange(start, stop, step, dtype=dtype)
  torch:
    call: torch.arange(start, stop, step, dtype=dtype)
    out: torch.arange(start, stop, step, dtype=dtype, out=out)
  paddle: paddle.arange(start, stop, step, dtype=dtype)
  onnxruntime: Range(const(start, dtype), const(stop, dtype), const(step, dtype))
