format: 2
revision: 2
targets:
  paddle:cpu:
    # The samples use every field of their format, and must load in every later release.
    exp:
      unsupported: [integer, float8, complex]
      support:
      - {dtypes: [float16, float32], status: native, refused: [mixed, {scalar: 3}], lost: [axis=1], notes: [subnormals flushed]}
      - {dtypes: [bfloat16], status: emulated, depth: quick, revision: 1, classes: [values], platform_dependent: true}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        versions: '>=3'
        reason: Large negative inputs
        link: https://example.org/1
        where:
        - {classes: [values], params: [axis=0], inputs: {x: [-64 .. -32]}, max_ulp: 4096, count: 4096, standard: 256, quick: 48}
      - dtypes: [float32]
        kind: nan_lost
        platform_dependent: true
        intermittent: true
        where:
        - {classes: [values], inputs: {x: [-inf, 2^-149 .. 0.5, nan]}}
      - dtypes: [float32]
        kind: note
        note: subnormals flushed
      retired:
      - was: float32 crash
        reason: Empty tensors
    sum:
      native: [int8, int16]
      emulated: [int32]
      unsupported: [unsigned]
      support:
      - {dtypes: [int64], status: native, kernel: {impl: 'kernels.py:total', operands: [scalar], shapes: ndim == 2, layouts: [strided], params: [axis=0]}}
specs:
  exp: 2-0123
  sum:
    digest: '4567'
    asks: [case 89ab]
    excuses: [undefined x < 0]
    tolerance:
      default: derived
end: true
