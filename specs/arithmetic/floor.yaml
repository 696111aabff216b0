op: floor
summary: The greatest whole number that is not above the value.
family: unary
inputs: [x]
dtypes: [real]
reference: floor(x)
bindings:
  numpy:
    call: np.floor(x)
    out: np.floor(x, out=out)
  torch:
    call: torch.floor(x)
    inplace: x.floor_()
    out: torch.floor(x, out=out)
  paddle:
    call: paddle.floor(x)
    inplace: x.floor_()
    out: paddle.floor(x, out=out)
  onnxruntime: Floor(x)
