op: pixel_shuffle
aliases: [depth_to_space]
summary: Each four channels laid out as 2 by 2 blocks of pixels.
family: shaped
inputs:
  x: {shape: [batch, 8, h, w]}
dtypes: [real]
reference: |
  blocks = reshape(x, (x.shape[0], 2, 2, 2) + x.shape[2:])
  reshape(moveaxis(blocks, (2, 3), (3, 5)), (x.shape[0], 2, 2 * x.shape[2], 2 * x.shape[3]))
bindings:
  torch: torch.nn.functional.pixel_shuffle(x, 2)
  paddle: paddle.nn.functional.pixel_shuffle(x, 2)
  onnxruntime: DepthToSpace(x, blocksize=2, mode="CRD")
