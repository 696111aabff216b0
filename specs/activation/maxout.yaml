op: maxout
summary: The greatest of each group of adjacent channels.
family: shaped
inputs:
  x: {shape: [batch, groups * channels, h, w]}
params: {groups: [2, 3]}
dtypes: [floating]
reference: max(reshape(x, (x.shape[0], x.shape[1] // groups, groups, x.shape[2], x.shape[3])), 2, false)
bindings:
  paddle: paddle.nn.functional.maxout(x, groups)
