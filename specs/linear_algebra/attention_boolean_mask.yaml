op: attention_boolean_mask
summary: Scaled dot-product attention over the keys that a mask keeps.
family: shaped
inputs:
  query: {shape: [batch, 2, m, d]}
  key: {shape: [batch, 2, n, d]}
  value: {shape: [batch, 2, n, d]}
  mask: {shape: [m, n], dtype: bool}
params: {scale: 0.25}
sizes: {m: [5, 1, 33], n: [7, 1, 17, 65, 513], d: [8, 1, 64]}
dtypes: [floating]
# A hidden score may be replaced by -inf or have it added. The two differ where it is not finite.
reference: |
  scores = query @ moveaxis(key, -1, -2) * scale
  masked = either(where(mask, scores, -inf), scores + where(mask, 0, -inf))
  # The greatest weight is 1, so the limits never act. They keep the bound finite where scores are huge.
  weight = exp(minimum(masked - max(masked, -1), 1))
  weight / maximum(sum(weight, -1), 0.25) @ value
undefined: not any(mask, -1)
bindings:
  torch: torch.nn.functional.scaled_dot_product_attention(query, key, value, mask, scale=scale)
  paddle: paddle.nn.functional.scaled_dot_product_attention(*[t.transpose([0, 2, 1, 3]) for t in (query, key, value)], mask, scale=scale).transpose([0, 2, 1, 3])
  onnxruntime:
    call: Attention(query, key, value, mask, scale=scale)
    opset: 24
