op: std
summary: The standard deviation along axes.
family: reduction
inputs: [x]
params:
  - {axis: [-1, 0, null], correction: 0}
  - {axis: -1, correction: 1}
dtypes: [floating, complex]
reference: |
  deviation = x - running_mean(x, axis)
  squares = real(deviation) ** 2 + imag(deviation) ** 2 if kind == "complex" else deviation ** 2
  sqrt(sum(squares, axis, false) / (count(x, axis) - correction))
result: real
undefined: count(x, axis) <= correction
bindings:
  numpy: np.std(x, axis=axis, ddof=correction)
  torch: torch.std(x, dim=axis, correction=correction)
  paddle: paddle.std(x, axis=axis, unbiased=bool(correction))
