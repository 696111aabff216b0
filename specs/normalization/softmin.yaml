op: softmin
summary: Softmax of the negated values along an axis.
family: rowwise
inputs: [x]
params: {axis: -1}
dtypes: [floating]
reference: |
  weight = exp(min(x, axis) - x)
  weight / sum(weight, axis)
bindings:
  torch: torch.nn.functional.softmin(x, dim=axis)
