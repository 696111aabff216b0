op: logcumsumexp
summary: The logarithm of the running sum of exponentials.
family: shaped
inputs:
  x: {shape: [batch, n]}
# Each prefix needs its own shift, so the reference is quadratic in n.
sizes: {n: [9, 1, 2, 17, 33, 65]}
dtypes: [floating]
reference: |
  index = positions(x, -1)[0]
  prefixes = where(index <= index[:, None], x[:, None, :], -inf)
  peak = max(prefixes, -1)
  shift = where(isinf(peak), 0, peak)
  squeeze(log(sum(exp(prefixes - shift), -1)) + shift, -1)
bindings:
  numpy: np.logaddexp.accumulate(x, axis=-1)
  torch:
    call: torch.logcumsumexp(x, -1)
    out: torch.logcumsumexp(x, -1, out=out)
  paddle: paddle.logcumsumexp(x, axis=-1)
