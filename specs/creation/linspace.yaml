op: linspace
summary: Evenly spaced values from start to stop, both included.
family: shaped
inputs: []
params:
  - {start: 0, stop: 1, num: 101}
  - {start: -3, stop: 40, num: 37}
  - {start: 7, stop: -2.5, num: 2}
  - {start: 3, stop: 8, num: 1}
  - {start: 0, stop: 448, num: 5001}
  - {start: -49152, stop: 49152, num: 33}
requires: stop <= highest
dtypes: [floating, complex]
reference: |
  i = arange(num)
  step = (stop - start) / maximum(num - 1, 1)
  where(i == 0, start, where(i == num - 1, stop, either(start + i * step, stop - (num - 1 - i) * step)))
bindings:
  numpy: np.linspace(start, stop, num, dtype=dtype)
  torch:
    call: torch.linspace(start, stop, num, dtype=dtype)
    out: torch.linspace(start, stop, num, dtype=dtype, out=out)
  paddle: paddle.linspace(start, stop, num, dtype=dtype)
