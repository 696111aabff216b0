op: concat
aliases: [cat, concatenate]
summary: Two matrices joined side by side.
family: shaped
inputs:
  x: {shape: [batch, m]}
  y: {shape: [batch, n]}
dtypes: [all]
reference: concat((x, y), 1)
bindings:
  numpy:
    call: np.concatenate((x, y), 1)
    out: np.concatenate((x, y), 1, out=out)
  torch:
    call: torch.cat((x, y), 1)
    out: torch.cat((x, y), 1, out=out)
  paddle: paddle.concat((x, y), 1)
  onnxruntime: Concat(x, y, axis=1)
