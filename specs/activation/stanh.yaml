op: stanh
summary: A scaled tanh, scale_b tanh(scale_a x).
family: unary
inputs: [x]
params: {scale_a: [0.671875], scale_b: [1.71875]}
dtypes: [floating]
reference: scale_b * tanh(scale_a * x)
bindings:
  paddle: paddle.stanh(x, scale_a, scale_b)
