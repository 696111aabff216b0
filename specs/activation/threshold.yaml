op: threshold
aliases: [thresholded_relu]
summary: The input where it exceeds a threshold, and a given value elsewhere.
family: unary
inputs: [x]
params:
  - {threshold: 1.0, value: 0.0}
  - {threshold: 3.0, value: 20.0}
dtypes: [real]
reference: where(x <= threshold, value, x)
conventions:
  - frameworks: [onnxruntime]
    requires: value == 0
    reference: where(x > threshold, x, 0)
    source: ONNX's ThresholdedRelu gives 0 "otherwise", which takes in NaN, and has no other value.
bindings:
  torch:
    call: torch.nn.functional.threshold(x, threshold, value)
    inplace: torch.nn.functional.threshold(x, threshold, value, inplace=True)
  paddle:
    call: paddle.nn.functional.thresholded_relu(x, threshold, value)
    inplace: paddle.nn.functional.thresholded_relu_(x, threshold, value)
  onnxruntime: ThresholdedRelu(x, alpha=threshold)
