op: clip
aliases: [clamp]
summary: Each value held between two bounds, either of which may be left out.
family: ternary
inputs:
  x:
  min: {optional: true}
  max: {optional: true}
dtypes: [real]
reference: |
  raised = x if min is None else maximum(x, min)
  raised if max is None else minimum(raised, max)
conventions:
  - frameworks: [paddle]
    undefined: >-
      min is not None and max is not None and min > max
      or min is not None and isnan(min) or max is not None and isnan(max)
    requires: (min is None or min.ndim == 0) and (max is None or max.ndim == 0)
    source: paddle.clip documents 0-d bounds, and raises unless max is at least min.
  - frameworks: [onnxruntime]
    reference: minimum(maximum(x, lowest if min is None else min), highest if max is None else max)
    undefined: min is not None and isnan(min) or max is not None and isnan(max)
    requires: (min is None or min.ndim == 0) and (max is None or max.ndim == 0)
    source: >-
      ONNX's Clip takes 0-d bounds, which default to the dtype's lowest and highest finite values.
      It gives a NaN bound no meaning.
bindings:
  numpy:
    call: np.clip(x, min, max)
    scalars: [min, max]
    out: np.clip(x, min, max, out=out)
  torch:
    call: torch.clamp(x, min, max)
    scalars: [min, max]
    inplace: x.clamp_(min, max)
    out: torch.clamp(x, min, max, out=out)
  paddle:
    call: paddle.clip(x, min, max)
    scalars: [min, max]
    inplace: x.clip_(min, max)
  onnxruntime: Clip(x, min, max)
