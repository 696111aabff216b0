op: rrelu
summary: Randomized leaky ReLU at inference, where the slope is the middle of its range.
family: unary
inputs: [x]
params: {lower: [0.125], upper: [0.3125]}
dtypes: [floating]
reference: where(x < 0, (lower + upper) / 2 * x, x)
bindings:
  torch:
    call: torch.nn.functional.rrelu(x, lower, upper, training=False)
    inplace: torch.nn.functional.rrelu(x, lower, upper, training=False, inplace=True)
  paddle: paddle.nn.functional.rrelu(x, lower, upper, training=False)
