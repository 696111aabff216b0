op: pad
summary: The last axis extended with zeros, or with its own values.
family: shaped
inputs:
  x: {shape: [batch, c, n]}
params: {mode: [constant, reflect, edge, wrap]}
requires: mode in ("constant", "edge") or n > 2
dtypes: [all]
reference: pad(x, ((2, 1),), 0, mode)
bindings:
  numpy: np.pad(x, ((0, 0), (0, 0), (2, 1)), mode)
  torch: torch.nn.functional.pad(x, (2, 1), dict(edge="replicate", wrap="circular").get(mode, mode))
  paddle: paddle.nn.functional.pad(x, [2, 1], dict(edge="replicate", wrap="circular").get(mode, mode), data_format="NCL")
  onnxruntime: Pad(x, [0, 0, 2, 0, 0, 1], mode=mode)
