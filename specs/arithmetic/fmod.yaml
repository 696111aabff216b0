op: fmod
summary: What is left after truncating division; it has the dividend's sign.
family: binary
inputs: [x, y]
dtypes: [real]
reference: fmod(x, y)
conventions:
  - dtypes: [integer]
    undefined: y == 0
    source: The Array API leaves integer division by zero to the implementation.
bindings:
  numpy:
    call: np.fmod(x, y)
    scalars: [x, y]
    out: np.fmod(x, y, out=out)
  torch:
    call: torch.fmod(x, y)
    scalars: [y]
    inplace: x.fmod_(y)
    out: torch.fmod(x, y, out=out)
  onnxruntime: Mod(x, y, fmod=1)
