op: logspace
summary: Powers of a base, with evenly spaced exponents.
family: shaped
inputs: []
params:
  - {start: -2, stop: 2, num: 41, base: 10.0}
  - {start: 8, stop: -6, num: 15, base: 2.0}
  - {start: 1, stop: 3, num: 1, base: 10.0}
  - {start: 0, stop: 8, num: 3001, base: 1.5}
dtypes: [floating, complex]
reference: |
  i = arange(num)
  step = (stop - start) / maximum(num - 1, 1)
  exponent = where(i == 0, start, where(i == num - 1, stop, either(start + i * step, stop - (num - 1 - i) * step)))
  pow(base, exponent)
bindings:
  numpy: np.logspace(start, stop, num, base=base, dtype=dtype)
  torch:
    call: torch.logspace(start, stop, num, base, dtype=dtype)
    out: torch.logspace(start, stop, num, base, dtype=dtype, out=out)
  paddle: paddle.logspace(start, stop, num, base, dtype=dtype)
