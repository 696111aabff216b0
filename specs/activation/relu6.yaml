op: relu6
summary: The input clipped to [0, 6].
family: unary
inputs: [x]
dtypes: [real]
reference: minimum(maximum(x, 0), 6)
bindings:
  torch:
    call: torch.nn.functional.relu6(x)
    inplace: torch.nn.functional.relu6(x, inplace=True)
  paddle: paddle.nn.functional.relu6(x)
