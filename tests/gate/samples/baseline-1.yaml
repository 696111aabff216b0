format: 1
targets:
  paddle:cpu:
    # The samples use every field of their format, and must load in every later release.
    exp:
      support:
      - {dtypes: [float16, float32], status: native, classes: [layout, values], refused: [mixed]}
      - {dtypes: [bfloat16], status: emulated, depth: quick, classes: [values], platform_dependent: true}
      - {dtypes: [integer, float8, complex], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        versions: '>=3'
        reason: Large negative inputs
        link: https://example.org/1
        where:
        - {classes: [values], inputs: {x: [-64 .. -32]}, max_ulp: 4096}
      - dtypes: [float32]
        kind: nan_lost
        platform_dependent: true
        where:
        - {classes: [values], inputs: {x: [-inf, 2^-149 .. 0.5, nan]}}
      - dtypes: [float32]
        kind: note
        note: subnormals flushed
      retired:
      - was: float32 crash
        reason: Empty tensors
    sum:
      support:
      - {dtypes: [signed], status: native, classes: [constant]}
      - {dtypes: [unsigned], status: unsupported}
end: true
