op: leaky_relu
summary: The input, scaled by a constant where it is negative.
family: unary
inputs: [x]
params: {negative_slope: [0.01171875, 2.5]}
dtypes: [floating]
reference: where(x < 0, negative_slope * x, x)
bindings:
  torch:
    call: torch.nn.functional.leaky_relu(x, negative_slope)
    inplace: torch.nn.functional.leaky_relu(x, negative_slope, inplace=True)
  paddle:
    call: paddle.nn.functional.leaky_relu(x, negative_slope)
    inplace: paddle.nn.functional.leaky_relu_(x, negative_slope)
  onnxruntime: LeakyRelu(x, alpha=negative_slope)
