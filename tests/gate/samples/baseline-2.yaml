format: 2
revision: 2
targets:
  paddle:cpu:
    # The samples use every field of their format, and must load in every later release.
    exp:
      unsupported: [integer, float8, complex]
      support:
      - {dtypes: [float16, float32], refused: [mixed, {scalar: 3}], lost: [axis=1], notes: subnormals flushed}
      - {dtypes: bfloat16, status: emulated, depth: quick, revision: 1, classes: [values], platform_dependent: true}
      faults:
      - dtypes: float16
        kind: inaccurate
        versions: '>=3'
        reason: Large negative inputs
        link: https://example.org/1
        where: {classes: {empty: all, values: 4096/256/48}, params: axis=0, inputs: {x: ±(32 .. 64)}, max_ulp: 4096}
      - dtypes: float32
        kind: nan_lost
        platform_dependent: true
        intermittent: true
        where: {classes: values, inputs: {x: [-inf, 2^-149 .. 0.5, nan]}}
      - dtypes: float32
        kind: note
        note: subnormals flushed
      retired:
      - was: float32 crash
        reason: Empty tensors
    sum:
      tried: integer
      native: [int8, int16]
      emulated: int32
      support: {dtypes: int64, kernel: {impl: 'kernels.py:total', operands: [scalar], shapes: ndim == 2, layouts: [strided], params: [axis=0]}}
      reason: Shared
      faults:
      - dtypes: int8
        kind: crash
      - kind: timeout
        where:
        - {dtypes: int8, count: 2/1}
        - {dtypes: int16}
specs:
  exp: 2-0123
  sum:
    digest: '4567'
    asks: [case 89ab]
    excuses: [undefined x < 0]
    tolerance:
      default: derived
end: true
