op: hardtanh
summary: The input clipped to [min_val, max_val].
family: unary
inputs: [x]
params:
  - {min_val: -1.0, max_val: 1.0}
  - {min_val: 2.0, max_val: 5.0}
dtypes: [signed, floating]
reference: minimum(maximum(x, min_val), max_val)
bindings:
  torch:
    call: torch.nn.functional.hardtanh(x, min_val, max_val)
    inplace: torch.nn.functional.hardtanh(x, min_val, max_val, inplace=True)
  paddle:
    call: paddle.nn.functional.hardtanh(x, min_val, max_val)
    inplace: paddle.nn.functional.hardtanh_(x, min_val, max_val)
