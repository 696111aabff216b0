op: modf
summary: The fractional and the whole part, each with the sign of the value.
family: unary
inputs: [x]
dtypes: [real]
reference: copysign(where(isinf(x), 0, x - trunc(x)), x), trunc(x)
result: [floating, floating]
bindings:
  numpy: np.modf(x)
