op: selu
summary: ELU with the constants that make a network self-normalizing.
family: unary
inputs: [x]
dtypes: [floating]
reference: 1.0507009873554805 * where(x > 0, x, 1.6732632423543772 * expm1(x))
conventions:
  - frameworks: [onnxruntime]
    dtypes: [float64]
    reference: 1.05070102214813232421875 * where(x > 0, x, 1.67326319217681884765625 * expm1(x))
    source: ONNX documents these defaults for gamma and alpha, since its attributes are float32.
bindings:
  torch:
    call: torch.nn.functional.selu(x)
    inplace: torch.nn.functional.selu(x, inplace=True)
  paddle: paddle.nn.functional.selu(x)
  onnxruntime: Selu(x)
