# The known faults of the releases in constraints.txt, on x86-64 with AVX-512, AVX2 and neither.
# NumPy's entries for AVX-512 come from its 2.4.6.
# The reasons are model-labelled. docs/baseline.md has the format.
format: 2
revision: 2
targets:
  numpy:cpu:
    abs: {native: all}
    acos: {native: all}
    acosh: {native: all}
    add: {native: all}
    all: {native: all}
    angle: {native: [floating, complex]}
    any: {native: all}
    arange: {native: real}
    argmax: {native: [bool, real]}
    argmin: {native: [bool, real]}
    argsort: {native: [bool, real]}
    asin: {native: all}
    asinh: {native: all}
    astype: {native: all}
    atan: {native: all}
    atan2: {native: [bool, real]}
    atanh: {native: all}
    bartlett_window: {tried: floating, native: float64}
    bincount: {native: integer}
    bitwise_and: {native: [bool, integer]}
    bitwise_count: {native: integer}
    bitwise_invert: {native: [bool, integer]}
    bitwise_left_shift: {native: integer}
    bitwise_or: {native: [bool, integer]}
    bitwise_right_shift: {native: integer}
    bitwise_xor: {native: [bool, integer]}
    blackman_window: {tried: floating, native: float64}
    bmm:
      native: numeric
      faults:
      - kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {dtypes: e4m3}
        - {dtypes: [e5m2, bfloat16], classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
        - {dtypes: [e5m2, bfloat16], classes: masked, inputs: {x.ndim: 2 .. 4, x.size: 64 .. 128}, count: 2/0}
    cbrt: {native: [bool, real]}
    ceil: {native: real}
    clip:
      native: real
      faults:
      - dtypes: [float8, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: broadcast, inputs: {x.ndim: 1 .. 2, x.size: [1, 16 .. 256]}, count: 46/19}
        - {classes: [empty, layout]}
        - {dtypes: e4m3, classes: scalar, inputs: {max: [2 .. 4, nan], min: [-4 .. -0.5, 0, 2^-4 .. 4, nan], x.ndim: 1, x.size: 128 .. 256}, count: 10/1}
        - {dtypes: [e4m3, bfloat16], classes: values, inputs: {max: -2 .. -1, min: 0.125 .. 0.25, x: 2 .. 4, x.ndim: [0, 1], x.size: 1 .. 2^17}, count: 98/26}
        - {dtypes: e5m2, classes: scalar, inputs: {max: [2 .. 4, inf, nan], min: [-4 .. -0.5, 0, 2^-4 .. 4, ±inf, nan], x.ndim: 1, x.size: 128 .. 256}, count: 12/2}
        - {dtypes: e5m2, classes: values, inputs: {max: -2 .. -1, min: 0.125, x: 2 .. 4, x.ndim: [0, 1], x.size: 1 .. 2^17}, count: 98/26}
        - {dtypes: e5m2, classes: wide scalar, inputs: {max: [2 .. 4, 65536 .. 2^19], min: [2^-30, 65536 .. 2^19], x.ndim: 1, x.size: 128 .. 256}, count: 3}
        - {dtypes: bfloat16, classes: scalar, inputs: {max: [2 .. 4, 65536 .. 2^19, inf, nan], min: [-4 .. -0.5, 0, 2^-30, 2^-4 .. 4, 65536 .. 2^19, ±inf, nan], x.ndim: 1, x.size: 128 .. 256}, count: 15/5}
    concat: {native: all}
    conj: {native: numeric}
    convolve: {native: numeric}
    copysign: {native: [bool, real]}
    cos: {native: all}
    cosh: {native: all}
    count_nonzero: {native: all}
    cross:
      native: numeric
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: cancelling, max_ulp: 1, count: 4}
        - {dtypes: e4m3, classes: {cancelling: 4, ordinary: 6}, max_ulp: 8}
        - {dtypes: e4m3, classes: [layout, spread], max_ulp: 4, max_abs: 0.25, count: 4}
        - {dtypes: e5m2, classes: {cancelling: 4, ordinary: 8}, max_ulp: 128}
        - {dtypes: e5m2, classes: {layout: 6, masked: 4, nan: 4, outlier: 4}, max_ulp: 8}
        - {dtypes: e5m2, classes: small, max_ulp: 8, max_abs: 2^-11}
        - {dtypes: float16, classes: {large: 4, ordinary: 4, outlier: 4, small: all}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {cancelling: 4, large: 4, ordinary: 6, small: all}, max_ulp: 8}
      - kind: nan_made
        where:
        - {dtypes: e4m3, classes: extreme, count: 4}
        - {dtypes: [e5m2, float16], classes: extreme, count: 6}
    cummax: {native: [bool, real]}
    cummin: {native: [bool, real]}
    cumulative_prod:
      native: [bool, real]
      reason: The running product is kept in the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {infinite: 48, ordinary: 1024/384, spread: 64/16}, max_ulp: 32}
        - {dtypes: e4m3, classes: {infinite: 16, masked: 4, nan: 96/16}, max_ulp: 4}
        - {dtypes: e5m2, classes: {exact: 6, extreme: 24, infinite: 16, outlier: 64/16}, max_ulp: 4}
        - {dtypes: e5m2, classes: {infinite: 192/4, layout: 192, nan: 384/96, ordinary: 1536/512, out: 24}, max_ulp: 32}
        - {dtypes: e5m2, classes: spread, max_ulp: 256, count: 128/32}
        - {dtypes: float16, classes: {infinite: 96/16, layout: 96, nan: 256/8, near one: 192/48, ordinary: 256, out: 16}, max_ulp: 16}
        - {dtypes: float16, classes: nan, params: axis 0, max_ulp: 2, count: 24}
        - {dtypes: float16, classes: {near one: 4096/48, ordinary: 1536/128, spread: 256/16}, max_ulp: 128}
        - {dtypes: float16, classes: spread, max_ulp: 65536, count: 128/32}
        - {dtypes: bfloat16, classes: {cancelling: 384/96, constant: 96/16, infinite: 256, layout: 192, nan: 2048/384, near one: 1536/256, negative: 96/16, offset: 48/12, ordinary: 3072/512, out: 32, spread: 64/24}, max_ulp: 16}
        - {dtypes: bfloat16, classes: {near one: all, ordinary: 512/32}, params: axis -1, max_ulp: 128}
        - {dtypes: bfloat16, classes: near one, params: axis 0, max_ulp: 16, max_abs: 0.25, count: 128}
      - kind: nan_made
        where:
        - {dtypes: e4m3, classes: {exact: 6, extreme: 384, infinite: 64/4, layout: 128, masked: 12, nan: 128/32, ordinary: 24, out: 48, outlier: 1536/512, spread: 128/8}}
        - {dtypes: [e5m2, float16], classes: {exact: 6, extreme: 192, outlier: 768/256, spread: 48/16}}
      - kind: subnormals_flushed
        where:
        - {dtypes: e4m3, classes: ordinary, count: 256/96}
        - {dtypes: e5m2, classes: {ordinary: 96/4, spread: 12}}
        - {dtypes: float16, classes: spread, count: 192/8}
      - kind: wrong_infinity
        where:
        - {dtypes: e5m2, classes: {exact: 4, infinite: 24, nan: 128/32, offset: 4, ordinary: 48/12, outlier: 4, spread: 96/16}}
        - {dtypes: float16, classes: {infinite: 16, nan: 192/32, ordinary: 48/8, spread: 768/16}}
    cumulative_sum:
      native: all
      reason: The running sum is kept in the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {cancelling: 8, constant: 49152/512, exact: 8192/384, extreme: 4096/128, infinite: 3072/192, nan: 32768/384, ordinary: 12288/768, outlier: 131072/768, small: 4096/96, spread: 4096/256}, max_ulp: 512}
        - {dtypes: e4m3, classes: {constant: 6144/512, extreme: 128, layout: all, masked: 12, near one: 6144/384, out: all}, max_ulp: 64}
        - {dtypes: e4m3, classes: {extreme: 1024/24, infinite: 192/32, large: 4, ordered: 8, spread: 4}, max_ulp: 1}
        - {dtypes: e4m3, classes: {large: 4, offset: 6144/384, ordered: 256/64, sparse: 32}, max_ulp: 8}
        - {dtypes: e4m3, classes: {small: 128, subnormal: 8}, max_ulp: 32, max_abs: 0.25}
        - {dtypes: e5m2, classes: {cancelling: 1536/384, exact: 8192/512, extreme: 3072/256, infinite: 2048/96, layout: all, nan: 32768/384, ordinary: 12288/768, out: all, outlier: 131072/1024, small: 4096/192, spread: 6144/768}, max_ulp: 512}
        - {dtypes: e5m2, classes: {constant: 49152/768, infinite: 96, large: 1536/384, near one: all, negative: 12288/384, offset: all, ordered: 8192/768}, max_ulp: 64}
        - {dtypes: e5m2, classes: {masked: 12, sparse: 32}, max_ulp: 8}
        - {dtypes: e5m2, classes: {small: 256, subnormal: 6}, max_ulp: 64, max_abs: 2^-6}
        - {dtypes: float16, classes: {cancelling: 128/32, constant: 4096/768, infinite: 1536/48, layout: 64, nan: 16384/256, negative: 8192/192, ordinary: 6144/384, out: 12, outlier: 6144/4, small: 3072/128, spread: 4096/384}, max_ulp: 256}
        - {dtypes: float16, classes: {cancelling: 16, nan: 192/16, spread: 48}, max_ulp: 65536}
        - {dtypes: float16, classes: {constant: 12288/4, infinite: 12}, max_ulp: 4096}
        - {dtypes: float16, classes: {extreme: 768/4, infinite: 48, large: 384/128, near one: 2048/384, ordered: 6144/512, small: 192}, max_ulp: 32}
        - {dtypes: float16, classes: {nan: 24, ordinary: 24, small: 16}, max_ulp: 2048, max_abs: 0.25}
        - {dtypes: float16, classes: {offset: 192/24, sparse: 32, subnormal: 4}, max_ulp: 2}
        - {dtypes: bfloat16, classes: {cancelling: 192/48, constant: 2048/384, infinite: 1024/96, large: 768/192, layout: 384, nan: 16384/128, near one: 512/4, negative: 2048/32, offset: 1536/128, ordered: 2048/256, ordinary: 8192/384, out: 64, outlier: 2048/4, small: 3072/192, spread: 3072/256}, max_ulp: 16}
        - {dtypes: bfloat16, classes: {cancelling: 3072/24, infinite: 384/4, nan: 16384/32, ordinary: 4096/96}, max_ulp: 65536}
        - {dtypes: bfloat16, classes: {constant: all, large: 3072/64, nan: 3072/32, near one: 3072/4, negative: all, offset: 8192/128, ordered: 6144/64, outlier: 65536/4, spread: 3072/4}, max_ulp: 2048}
        - {dtypes: bfloat16, classes: {large: 64, layout: 1536/96, offset: 192, out: 384/12, outlier: 1536/4}, max_ulp: 128}
        - {dtypes: bfloat16, classes: {near one: 4, sparse: 32, subnormal: 4}, max_ulp: 2}
        - {dtypes: bfloat16, classes: small, max_ulp: 32768, max_abs: 2^-20, count: 768/24}
      - dtypes: float8_e4m3fn
        kind: nan_made
        where: {classes: cancelling, count: 96/24}
      - kind: subnormals_flushed
        where:
        - {dtypes: e4m3, classes: {infinite: 4, nan: 4, ordinary: 4, small: 48/4}}
        - {dtypes: e5m2, classes: small, count: 6}
      - kind: wrong_infinity
        where:
        - {dtypes: e5m2, classes: {cancelling: 4096/128, constant: 98304/384, extreme: 32, large: 4096/96, negative: 98304/4, ordered: 3072/4, spread: 2048/4}}
        - {dtypes: float16, classes: {cancelling: 384/96, constant: 12, extreme: 48/8, negative: 96/12, ordered: 12, spread: 8}}
    deg2rad: {native: [bool, real]}
    diff: {native: numeric}
    divide: {native: all}
    divmod: {native: real}
    dot: {native: numeric}
    einsum:
      tried: numeric
      native: [integer, float16, float32, float64, complex]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where: {classes: layout, max_ulp: 64, count: 12}
    equal: {native: all}
    exp: {native: all}
    exp2: {native: all}
    expm1: {native: all}
    eye: {native: all}
    flip: {native: all}
    float_power:
      native: [bool, integer, float8, float16, float32, float64, complex]
      support: {dtypes: bfloat16, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {dtypes: e4m3, classes: {broadcast: 768, layout: 256, scalar: 512/96, values: 16384/2048}, inputs: {x: [-256 .. -2^-8, 2^-9 .. 512], y: ±(2^-8 .. 128)}, max_ulp: 2^49}
        - {dtypes: e4m3, classes: {broadcast: 192, values: 12288/1024}, inputs: {x: [-512 .. -2^-6, 2^-9 .. 512], y: ±(0.5 .. 512)}, max_ulp: 2^63}
        - {dtypes: e4m3, classes: layout, inputs: {x: [-128 .. -2^-6, 2^-4 .. 512], y: ±(1 .. 512)}, max_ulp: 2^63, max_abs: 2^-4, count: 48}
        - {dtypes: e4m3, classes: out, inputs: {x: [-128 .. -16, -1 .. -2^-6, 2^-4 .. 512], y: [-256 .. -1, 1 .. 512]}, max_ulp: 2^63, max_abs: 2^-4, count: 24}
        - {dtypes: e4m3, classes: out, inputs: {x: [-4 .. -0.25, 2^-7 .. 512], y: [-8 .. -2^-6, 2^-6 .. 16]}, max_ulp: 2^49, count: 192}
        - {dtypes: e4m3, classes: scalar, inputs: {x: [-512 .. -2^-6, 2^-9 .. 512], y: [-512 .. -0.5, 2^-4 .. 512]}, max_ulp: 2^63, count: 128/24}
        - {dtypes: e5m2, classes: {broadcast: 192, layout: 96, scalar: 192/32, values: 12288/1024}, inputs: {x: [-256 .. -2^-8, 2^-16 .. 65536], y: ±(2^-14 .. 64)}, max_ulp: 2^49}
        - {dtypes: e5m2, classes: {broadcast: 384, layout: 128, scalar: 384/64, values: 12288/1024}, inputs: {x: [-65536 .. -2^-15, 2^-16 .. 65536], y: [-4096 .. -2^-9, 2^-9 .. 8192]}, max_ulp: 2^63}
        - {dtypes: e5m2, classes: out, inputs: {x: [-128 .. -64, -4 .. -0.125, -2^-7 .. -2^-8, 2^-15 .. 65536], y: [-128 .. -2^-5, 2^-7 .. 2048]}, max_ulp: 2^63, count: 96}
        - {dtypes: e5m2, classes: out, inputs: {x: [-4 .. -0.5, 2^-13 .. 4, 1024 .. 65536], y: [-4 .. -0.5, -2^-4 .. -2^-14, 2^-14 .. 2^-7, 0.25 .. 8]}, max_ulp: 2^49, count: 64}
        - {dtypes: bfloat16, classes: {broadcast: 768, layout: 256}, inputs: {x: [-2^128 .. -2^37, -128 .. -2^-7, -2^-25 .. -2^-96, 2^-133 .. 2^-25, 2^-8 .. 2^128], y: [-4 .. -2^-5, -2^-25 .. -2^-33, -2^-36 .. -2^-40, 2^-55 .. 2^-54, 2^-49 .. 2^-48, 2^-26 .. 2^-23, 2^-10 .. 256]}, max_ulp: 2^45}
        - {dtypes: bfloat16, classes: {broadcast: 48, layout: 4, values: 384/32}, inputs: {x: [-2^128 .. -2^37, -256 .. -0.25, -2^-84 .. -2^-126, 2^-133 .. 2^-9, 2^-4 .. 32768, 2^35 .. 2^128], y: [-4096 .. -1, 0.5 .. 2048]}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: bfloat16, classes: out, inputs: {x: [-128 .. -64, 2^-127 .. 2^-67, 2^-32 .. 256, 2^43 .. 2^128], y: [-4 .. -2^-5, -2^-36 .. -2^-40, 2^-4 .. 4, 128 .. 256]}, max_ulp: 2^45, count: 192}
        - {dtypes: bfloat16, classes: {scalar: 1536, values: 16384/2048}, inputs: {x: [-2^128 .. -2^-5, -2^-13 .. -2^-126, 2^-133 .. 2^128], y: [-512 .. -2^-56, 2^-55 .. 1024]}, max_ulp: 2^49}
        - {dtypes: bfloat16, classes: scalar, inputs: {x: [-2^128 .. -2^57, -4 .. -0.5, -2^-64 .. -2^-126, 2^-126 .. 2^-54, 2^-4 .. 4, 2^47 .. 2^128], y: [-128 .. -64, ±(2 .. 4), 64 .. 65536]}, max_ulp: 2^63, max_abs: 2^-20, count: 48/6}
      - dtypes: complex128
        kind: nan_made
        reason: A negative whole power is formed as a product first, and overflows.
        where:
        - {classes: [broadcast, layout, out, values], inputs: {x: 2^513 .. 2^514, y: 4}, count: 4}
        - {classes: scalar, inputs: {x: 2^513 .. 2^514, y: -4 .. -2}, count: 4}
      - dtypes: float8_e4m3fn
        kind: nan_made
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: {broadcast: 384, layout: 48, scalar: 192/24, values: 16384/1024}, inputs: {x: [0, ±(2^-9 .. 512)], y: [-512 .. -2^-9, 1 .. 512]}}
        - {classes: out, inputs: {x: [-128 .. -1, -2^-4 .. -2^-9, 2^-8 .. 512], y: ±(2 .. 512)}, count: 32}
      - kind: subnormals_flushed
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {dtypes: e4m3, classes: {broadcast: 96, layout: 6, scalar: 24, values: 3072/192}, inputs: {x: [-512 .. -4, -0.25 .. -2^-9, 2^-9 .. 512], y: [-512 .. -64, ±(2^-9 .. 2^-6), 1 .. 512]}}
        - {dtypes: e4m3, classes: out, inputs: {x: [2^-9 .. 0.25, 2 .. 16], y: [-2^-6 .. -2^-9, 32 .. 64]}, count: 6}
        - {dtypes: e5m2, classes: {broadcast: 96, layout: 4, scalar: 24, values: 1536/192}, inputs: {x: [-16384 .. -2^-16, 2^-16 .. 65536], y: [-2048 .. -1, ±(2^-16 .. 2^-14), 1 .. 4096]}}
        - {dtypes: e5m2, classes: out, inputs: {x: 2 .. 8, y: -2^-16}, count: 4}
      - kind: wrong_dtype
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {dtypes: [e4m3, bfloat16], classes: [broadcast, empty, layout, scalar, values]}
        - {dtypes: e5m2, classes: [broadcast, empty, layout, scalar, values, wide scalar]}
      - kind: wrong_infinity
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {dtypes: e5m2, classes: {broadcast: 96, layout: 16, scalar: 64/16, values: 6144/384}, inputs: {x: ±(2^-14 .. 65536), y: [-8192 .. -1, 1 .. 4096]}}
        - {dtypes: e5m2, classes: out, inputs: {x: [-8192 .. -64, -0.125, -2^-9 .. -2^-10, 2^-14 .. 2^-7, 2 .. 4, 32768 .. 65536], y: [-32 .. -2, 4 .. 128]}, count: 12}
        - {dtypes: bfloat16, classes: {broadcast: 48, layout: 8, values: 1024/64}, inputs: {x: [-2^128 .. -2^55, -512 .. -0.5, -2^-41 .. -2^-126, 2^-126 .. 2^-33, 2^-11 .. 2^128], y: [-8192 .. -1, 1 .. 2048]}}
        - {dtypes: bfloat16, classes: out, inputs: {x: [-128 .. -64, 2^-126 .. 2^-64, 2 .. 4, 2048 .. 4096], y: [-4 .. -2, 16 .. 128]}, count: 6}
        - {dtypes: bfloat16, classes: scalar, inputs: {x: [-2^128 .. -2^57, -4 .. -2, -2^-64 .. -2^-126, 2^-126 .. 2^-54, 2^-4 .. 4, 2^47 .. 2^128], y: [-128 .. -64, ±(2 .. 4), 64 .. 65536]}, count: 48/12}
    floor: {native: real}
    floor_divide: {native: real}
    fmax: {native: [bool, real]}
    fmin: {native: [bool, real]}
    fmod: {native: real}
    frexp: {native: floating}
    full: {native: all}
    full_like: {native: all}
    gcd: {native: integer}
    greater: {native: [bool, real]}
    greater_equal: {native: [bool, real]}
    hamming_window: {tried: floating, native: float64}
    hann_window: {tried: floating, native: float64}
    heaviside: {native: [bool, real]}
    hypot: {native: [bool, real]}
    i0:
      native: [bool, real]
      faults:
      - kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {dtypes: e5m2, classes: {layout: 48, values: 128}, inputs: {x: [0, ±(2^-16 .. 8)]}, max_ulp: 8}
        - {dtypes: float16, classes: {layout: 48, values: 6144/384}, inputs: {x: ±(2^-10 .. 16)}, max_ulp: 8}
    imag: {native: numeric}
    isclose:
      native: all
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {broadcast: 6, values: 256/32}, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: ±(2^-6 .. 128), y: ±(2^-6 .. 128)}, max_ulp: 1}
        - {dtypes: e5m2, classes: {broadcast: 16, values: 384/24}, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: [0, ±(2^-16 .. 4), ±(32 .. 64)], y: ±(2^-14 .. 64)}, max_ulp: 1}
        - {dtypes: float16, classes: values, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: ±0.5, y: [-2^-12 .. -2^-14, 2^-14 .. 2^-13]}, max_ulp: 1, count: 4}
        - {dtypes: bfloat16, classes: broadcast, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: -0.5 .. -0.25, y: -1}, max_ulp: 1, count: 4}
        - {dtypes: bfloat16, classes: values, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: [-2 .. -0.5, 0.5 .. 1], y: [-2 .. -1, -2^-4 .. -2^-5, 2^-15 .. 2^-12, 0.125 .. 2]}, max_ulp: 1, count: 6}
      - kind: subnormals_flushed
        where:
        - {dtypes: e4m3, classes: {broadcast: 4, values: 24}, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: [±(2^-7 .. 2^-6), ±0.5], y: [±(2^-9 .. 2^-6), ±(0.5 .. 1)]}}
        - {dtypes: e5m2, classes: {broadcast: 4, values: 6}, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: ±0.5, y: ±(2^-16 .. 2^-14)}}
        - {dtypes: float16, classes: [broadcast, values], params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: -0.5, y: 2^-15}, count: 4}
    isfinite: {native: all}
    isin: {native: real}
    isinf: {native: all}
    isnan: {native: all}
    isneginf: {native: [bool, real]}
    isposinf: {native: [bool, real]}
    isreal: {native: all}
    kron: {native: numeric}
    lcm: {native: integer}
    ldexp: {native: floating}
    less: {native: [bool, real]}
    less_equal: {native: [bool, real]}
    linspace: {native: [floating, complex]}
    log: {native: all}
    log10: {native: all}
    log1p:
      native: [bool, real]
      support: {dtypes: complex, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: The complex form adds 1 first, and loses small arguments.
        where:
        - {dtypes: complex64, classes: {layout: 8, out: 8, values: 192}, inputs: {x: 2^-22 .. 2^-4}, max_ulp: 2^20}
        - {dtypes: complex64, classes: {layout: 8, out: 8, values: 128}, inputs: {x: 2^-31 .. 2^-9}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: complex128, classes: [layout, out], inputs: {x: 2^-29 .. 2^-5}, max_ulp: 2^31, count: 16}
        - {dtypes: complex128, classes: values, inputs: {x: 2^-31 .. 2^-5}, max_ulp: 2^34, count: 256}
    log2: {native: all}
    logaddexp: {native: [bool, real]}
    logaddexp2: {native: [bool, real]}
    logcumsumexp:
      native: floating
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: exact, max_ulp: 2, count: 32}
        - {dtypes: e5m2, classes: exact, max_ulp: 2, count: 8}
        - {dtypes: e5m2, classes: ordinary, max_ulp: 16, max_abs: 0.125, count: 4}
        - {dtypes: float16, classes: {exact: 4, ordinary: 4, outlier: 6}, max_ulp: 4}
        - {dtypes: bfloat16, classes: {exact: 32, outlier: 4}, max_ulp: 4}
        - {dtypes: bfloat16, classes: ordinary, max_ulp: 16, max_abs: 2^-7, count: 4}
      - dtypes: float8_e4m3fn
        kind: subnormals_flushed
        where: {classes: ordinary, count: 4}
    logical_and: {native: all}
    logical_not: {native: all}
    logical_or: {native: all}
    logical_xor: {native: all}
    logspace: {native: [floating, complex]}
    masked_select: {native: all}
    matmul:
      native: numeric
      faults:
      - kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {dtypes: e4m3, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
        - {dtypes: [e5m2, bfloat16], classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
        - {dtypes: [e5m2, bfloat16], classes: masked, inputs: {x.ndim: 2, x.size: 32 .. 64}, count: 2/0}
    matrix_transpose: {native: all}
    matvec:
      native: numeric
      faults:
      - kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {dtypes: e4m3}
        - {dtypes: [e5m2, bfloat16], classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
        - {dtypes: [e5m2, bfloat16], classes: masked, inputs: {x.ndim: 2, x.size: 32 .. 64}, count: 2/0}
    max: {native: [bool, real]}
    maximum: {native: [bool, real]}
    mean:
      native: [floating, complex]
      reason: The running sum is kept in the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {cancelling: 4, constant: 48/12, exact: 8, infinite: 32, layout: 24, near one: 16, offset: 16, ordinary: 32, out: 4, outlier: 48/12}, max_ulp: 128}
        - {dtypes: e4m3, classes: {exact: 4, sparse: 6, spread: 4}, max_ulp: 32, max_abs: 0.25}
        - {dtypes: e4m3, classes: {extreme: 4, near one: 4, offset: 4, ordered: 4, ordinary: 4, spread: 12}, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False], max_ulp: 16}
        - {dtypes: e5m2, classes: {cancelling: 24, constant: 64/16, exact: 16, large: 16, layout: 24, near one: 16, negative: 32, offset: 24, ordered: 32, ordinary: 24, out: 6, outlier: 48/8, spread: 24}, max_ulp: 128}
        - {dtypes: e5m2, classes: [cancelling, large, near one, offset, ordered, ordinary, spread], params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False], max_ulp: 16, count: 4}
        - {dtypes: e5m2, classes: {exact: 4, small: 4, sparse: 16}, max_ulp: 128, max_abs: 0.25}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 12, large: 4, layout: 6, negative: 4, offset: 6, ordered: 8, ordinary: 256/6, out: 4, outlier: 4, small: 8, spread: 8}, max_ulp: 16}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 4, large: 4, layout: 24, out: 4}, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False], max_ulp: 128}
        - {dtypes: bfloat16, classes: cancelling, params: axis -1 keepdims False, max_ulp: 32768, count: 16}
        - {dtypes: bfloat16, classes: {constant: 4, large: 4, layout: 4, negative: 4, ordered: 4, ordinary: 4, sparse: 12}, max_ulp: 2}
        - {dtypes: bfloat16, classes: {constant: 32, large: 4, layout: 4, near one: 4, negative: 24, offset: 4, ordered: 6, ordinary: 32, out: 4, outlier: 8, spread: 4}, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False], max_ulp: 2048}
        - {dtypes: bfloat16, classes: [ordinary, outlier, small], params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False], max_ulp: 32, max_abs: 0.125, count: 4}
      - dtypes: float8_e4m3fn
        kind: nan_made
        where: {classes: {cancelling: 16, constant: 32, extreme: 32, infinite: 4, large: 16, layout: 6, masked: 48/32, negative: all, ordered: 24, out: 4, spread: 24}}
      - kind: subnormals_flushed
        where:
        - {dtypes: e4m3, classes: [exact, infinite], params: [axis -1 keepdims False, axis None keepdims False], count: 4}
        - {dtypes: e5m2, classes: small, params: axis -1 keepdims False, count: 4}
      - dtypes: float8_e5m2
        kind: wrong_infinity
        where: {classes: extreme, count: 96/12}
    median:
      native: floating
      faults:
      - dtypes: [float8, bfloat16]
        kind: nan_lost
        reason: NumPy does not look for NaN in ml_dtypes' formats.
        where: {classes: nan, count: 96/12}
      - dtypes: float8_e5m2
        kind: wrong_infinity
        reason: The middle values are added before they are halved, and overflow.
        where: {classes: extreme, count: 24}
    min: {native: [bool, real]}
    minimum: {native: [bool, real]}
    modf: {native: real}
    multiply: {native: all}
    nan_to_num:
      native: floating
      reason: Leaves ml_dtypes' formats as they are.
      faults:
      - kind: nan_made
        where:
        - {dtypes: e4m3, classes: values, inputs: {x: nan}, count: 4}
        - {dtypes: e5m2, classes: values, inputs: {x: nan}, count: 6}
        - {dtypes: bfloat16, classes: values, inputs: {x: nan}, count: 256/16}
      - dtypes: [float8_e5m2, bfloat16]
        kind: wrong_infinity
        where: {classes: [layout, values], inputs: {x: ±inf}, count: 4}
    nancumsum:
      native: floating
      faults:
      - kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {dtypes: e4m3, classes: {cancelling: 8, constant: 49152/512, exact: all, extreme: 4096/128, infinite: 3072/128, nan: 32768/384, ordinary: all, outlier: all, small: all, spread: 4096/192}, max_ulp: 512}
        - {dtypes: e4m3, classes: {extreme: 1024/6, infinite: 192/24, large: 4, ordered: 8, spread: 4}, max_ulp: 1}
        - {dtypes: e4m3, classes: {large: 4, offset: all, ordered: 256/32, sparse: 24}, max_ulp: 8}
        - {dtypes: e4m3, classes: {layout: all, masked: 4, near one: all}, max_ulp: 64}
        - {dtypes: e4m3, classes: subnormal, max_ulp: 2, max_abs: 0.125, count: 8}
        - {dtypes: e5m2, classes: {cancelling: 1536/192, exact: all, extreme: 3072/192, infinite: 2048/96, layout: all, nan: 32768/384, ordinary: all, outlier: all, small: all, spread: 6144/512}, max_ulp: 512}
        - {dtypes: e5m2, classes: {constant: 49152/768, large: 1536/192, near one: all, negative: 12288/384, offset: all, ordered: all}, max_ulp: 64}
        - {dtypes: e5m2, classes: {masked: 4, sparse: 24}, max_ulp: 8}
        - {dtypes: e5m2, classes: subnormal, max_ulp: 2, max_abs: 2^-12, count: 6}
        - {dtypes: float16, classes: {cancelling: 128/6, constant: 4096/384, infinite: 1536/48, layout: 64, nan: 24576/512, negative: 8192/192, ordinary: 6144/192, outlier: 6144/4, small: 3072/128, spread: 4096/384}, max_ulp: 256}
        - {dtypes: float16, classes: {cancelling: 16, nan: 192, spread: 48}, max_ulp: 65536}
        - {dtypes: float16, classes: {constant: 12288/4, infinite: 12}, max_ulp: 4096}
        - {dtypes: float16, classes: {extreme: 768/4, large: 384/64, near one: 2048/192, ordered: 6144/384}, max_ulp: 32}
        - {dtypes: float16, classes: {offset: 192/24, sparse: 24, subnormal: 4}, max_ulp: 2}
        - {dtypes: float16, classes: {ordinary: 24, small: 16}, max_ulp: 1024, max_abs: 0.25}
        - {dtypes: bfloat16, classes: {cancelling: 3072/12, infinite: 384/4, nan: 16384/32, ordinary: 4096/64}, max_ulp: 65536}
        - {dtypes: bfloat16, classes: {cancelling: 192/32, constant: 2048/192, infinite: 1024/48, large: 768/192, layout: 384, nan: 16384/128, near one: 512/4, negative: 2048/32, offset: 1536/96, ordered: 2048/192, ordinary: 8192/256, outlier: 2048/4, small: 3072/128, sparse: 24, spread: 3072/192, subnormal: 4}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {constant: all, large: 3072/64, near one: 3072/4, negative: all, offset: all, ordered: 6144/64, outlier: 65536/4, spread: 3072/4}, max_ulp: 2048}
        - {dtypes: bfloat16, classes: layout, max_ulp: 128, count: 1536/96}
        - {dtypes: bfloat16, classes: small, max_ulp: 32768, max_abs: 2^-20, count: 768/12}
      - kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {dtypes: e4m3, classes: {cancelling: 96/12, nan: 12288/768}}
        - {dtypes: e5m2, classes: nan, count: 12288/768}
        - {dtypes: bfloat16, classes: nan, count: 16384/768}
      - kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {dtypes: e4m3, classes: {infinite: 4, nan: 4, ordinary: 4, small: 48/4}}
        - {dtypes: e5m2, classes: small, count: 6}
      - kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {dtypes: e5m2, classes: {cancelling: 4096/128, constant: all, extreme: 4, large: all, negative: all, ordered: 3072/4, spread: 2048/4}}
        - {dtypes: float16, classes: {cancelling: 384/96, constant: 12, extreme: 8, negative: 96/4, ordered: 12, spread: 8}}
    nanmax: {native: floating}
    nanmean:
      native: floating
      faults:
      - kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {dtypes: e4m3, classes: {cancelling: 4, constant: 48/12, exact: 8, infinite: 32, layout: 24, near one: 16, offset: 16, ordinary: 32, outlier: 48/12}, max_ulp: 128}
        - {dtypes: e4m3, classes: {exact: 4, sparse: 6}, max_ulp: 32, max_abs: 0.25}
        - {dtypes: e4m3, classes: {extreme: 4, near one: 4, offset: 4, ordered: 4, ordinary: 4, spread: 12}, max_ulp: 16}
        - {dtypes: e5m2, classes: {cancelling: 24, constant: 64/16, exact: 16, large: 16, layout: all, near one: 16, negative: 32, offset: 24, ordered: 32, ordinary: 24, outlier: 48/8, spread: 24}, max_ulp: 128}
        - {dtypes: e5m2, classes: [cancelling, large, near one, offset, ordered, ordinary], params: [axis 0, axis None], max_ulp: 16, count: 4}
        - {dtypes: e5m2, classes: {exact: 4, small: 4, sparse: 16}, max_ulp: 128, max_abs: 0.25}
        - {dtypes: float16, classes: {cancelling: 4, constant: 4, nan: 8, negative: 4, ordered: 4, ordinary: 16, spread: 6}, params: axis 0, max_ulp: 64}
        - {dtypes: float16, classes: constant, params: axis 0, max_ulp: 2048, count: 4}
        - {dtypes: float16, classes: [layout, near one, sparse], params: [axis -1, axis 0], max_ulp: 8, count: 4}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 12, large: 4, layout: 6, negative: 4, offset: 6, ordered: 8, ordinary: 256/6, outlier: 4, small: 8, spread: 8}, max_ulp: 16}
        - {dtypes: bfloat16, classes: {cancelling: 4, large: 4, layout: all}, params: [axis -1, axis 0], max_ulp: 128}
        - {dtypes: bfloat16, classes: cancelling, params: axis -1, max_ulp: 32768, count: 16}
        - {dtypes: bfloat16, classes: {constant: 32, large: 4, layout: 4, near one: 4, negative: 24, offset: 4, ordered: 6, ordinary: 32, outlier: 8, spread: 4}, max_ulp: 2048}
        - {dtypes: bfloat16, classes: {large: 4, negative: 4, ordered: 4, ordinary: 4, sparse: 12}, max_ulp: 2}
        - {dtypes: bfloat16, classes: [ordinary, outlier, small], params: [axis -1, axis 0], max_ulp: 32, max_abs: 0.125, count: 4}
      - kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {dtypes: e4m3, classes: {cancelling: 16, constant: 32, extreme: 32, infinite: 4, large: 16, layout: 6, masked: 48/32, nan: 96/12, negative: all, ordered: 24, spread: 24}}
        - {dtypes: [e5m2, bfloat16], classes: nan, count: 96/12}
      - kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {dtypes: e4m3, classes: [exact, infinite], params: [axis -1, axis None], count: 4}
        - {dtypes: e5m2, classes: small, params: axis -1, count: 4}
      - kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {dtypes: e5m2, classes: extreme, count: 96/12}
        - {dtypes: float16, classes: {cancelling: 4, constant: 12, extreme: 96/12, large: 4, negative: 12, offset: 12, ordered: 4, spread: 32}}
    nanmedian:
      native: floating
      faults:
      - dtypes: [float8, bfloat16]
        kind: exception
        reason: Its masked arrays do not take ml_dtypes' formats.
        where:
        - {dtypes: [e4m3, bfloat16], classes: constant, params: axis -1, inputs: {x.ndim: 2, x.size: 1024 .. 4096}, count: 4/0}
        - {dtypes: [e4m3, bfloat16], classes: ordinary, params: axis -1, inputs: {x.ndim: 2, x.size: 32 .. 2^21}, count: 25/4}
        - {classes: ordinary, params: axis 0}
        - {dtypes: e5m2, classes: ordinary, params: axis -1, inputs: {x.ndim: 2, x.size: 32 .. 32768}, count: 22/4}
      - dtypes: float8_e5m2
        kind: nan_made
        reason: Its masked arrays do not take ml_dtypes' formats.
        where: {classes: masked, params: axis -1}
      - dtypes: [float8, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [layout, subnormal]}
        - {dtypes: e5m2, classes: constant, params: axis -1, inputs: {x.ndim: 2, x.size: 1024 .. 4096}, count: 4/0}
        - {dtypes: e5m2, classes: ordinary, params: axis -1, inputs: {x.ndim: 2, x.size: 2^17 .. 2^21}, count: 3/0}
        - {dtypes: bfloat16, classes: spread, params: axis -1}
        - {dtypes: bfloat16, classes: ordinary, params: axis -1, inputs: {x.ndim: 2, x.size: 8192 .. 16384}, count: 1/0}
      - kind: wrong_infinity
        reason: The middle values are added before they are halved, and overflow.
        where:
        - {dtypes: float16, classes: extreme, count: 128/16}
        - {dtypes: [float32, float64], classes: extreme, count: 96/32}
    nanmin: {native: floating}
    nanprod:
      native: floating
      faults:
      - kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {dtypes: e4m3, classes: [infinite, spread], max_ulp: 2, count: 4}
        - {dtypes: e4m3, classes: ordinary, params: axis -1, max_ulp: 16, count: 8}
        - {dtypes: e4m3, classes: ordinary, params: axis 0, max_ulp: 8, max_abs: 0.125, count: 4}
        - {dtypes: e5m2, classes: {exact: 6, outlier: 4}, max_ulp: 2}
        - {dtypes: e5m2, classes: [layout, ordinary], max_ulp: 32, count: 6}
        - {dtypes: e5m2, classes: ordinary, params: axis 0, max_ulp: 32, max_abs: 0.25, count: 4}
        - {dtypes: e5m2, classes: spread, max_ulp: 256, count: 4}
        - {dtypes: float16, classes: [layout, near one, ordinary, spread], max_ulp: 16, count: 4}
        - {dtypes: float16, classes: spread, params: axis 0, max_ulp: 512, count: 4}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 4, layout: 6, near one: 6, ordinary: 48/8, spread: 6}, max_ulp: 8}
        - {dtypes: bfloat16, classes: near one, params: axis -1, max_ulp: 128, count: 6}
        - {dtypes: bfloat16, classes: near one, params: axis 0, max_ulp: 16, max_abs: 0.125, count: 4}
      - kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {dtypes: e4m3, classes: {exact: 4, extreme: 8, infinite: 4, layout: 4, masked: 6, nan: 128/12, outlier: 24, spread: 32}}
        - {dtypes: e5m2, classes: {exact: 4, extreme: 6, nan: all, outlier: 4, spread: 6}}
        - {dtypes: bfloat16, classes: nan}
      - dtypes: float16
        kind: nan_made
        reason: The running product is kept in the dtype.
        where: {classes: [extreme, outlier, spread], params: axis 0, count: 4}
      - dtypes: float8_e4m3fn
        kind: subnormals_flushed
        reason: The running product is kept in the dtype.
        where: {classes: ordinary, count: 4}
      - kind: wrong_infinity
        reason: The running product is kept in the dtype.
        where:
        - {dtypes: e5m2, classes: spread, count: 4}
        - {dtypes: float16, classes: spread, params: axis 0, count: 4}
    nanquantile:
      native: floating
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float8, classes: nan, max_ulp: 2, count: 4}
        - {dtypes: e5m2, classes: infinite, max_ulp: 2, max_abs: 2^-4, count: 4}
        - {dtypes: float16, classes: [infinite, nan, small], max_ulp: 2, count: 4}
        - {dtypes: float16, classes: ordinary, max_ulp: 256, max_abs: 2^-9, count: 4}
        - {dtypes: float16, classes: {ordinary: 128/4, spread: 24}, max_ulp: 64}
        - {dtypes: bfloat16, classes: {infinite: 4, nan: 4, ordinary: 96/4, small: 4, spread: 6}, max_ulp: 8}
        - {dtypes: bfloat16, classes: ordinary, max_ulp: 256, max_abs: 2^-5, count: 48/4}
      - dtypes: float8_e4m3fn
        kind: nan_made
        where: {classes: [extreme, infinite], count: 4}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: spread, count: 4}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        where: {classes: extreme, count: 4}
    nanstd:
      native: floating
      faults:
      - kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {dtypes: e4m3, classes: {constant: 48/6, exact: 24, layout: 16, near one: 16, offset: 6, ordinary: 24, outlier: 16}, max_ulp: 128}
        - {dtypes: e4m3, classes: {exact: 4, large: 6, offset: 6, ordinary: 8}, max_ulp: 16}
        - {dtypes: e4m3, classes: negative, params: axis -1, max_ulp: 2, count: 4}
        - {dtypes: e4m3, classes: small, max_ulp: 16, max_abs: 0.125}
        - {dtypes: e5m2, classes: {cancelling: 32, constant: 64/12, exact: 32, layout: all, near one: 24, negative: 32}, max_ulp: 128}
        - {dtypes: e5m2, classes: {exact: 6, large: 4, offset: 24, ordered: 4, ordinary: 24, outlier: 32}, max_ulp: 16}
        - {dtypes: e5m2, classes: large, params: axis 0, max_ulp: 2, count: 4}
        - {dtypes: e5m2, classes: small, max_ulp: 32, max_abs: 2^-9}
        - {dtypes: float16, classes: {cancelling: 4, exact: 4, layout: 4, near one: 6, negative: 4}, max_ulp: 16}
        - {dtypes: float16, classes: {constant: 4, small: 24}, max_ulp: 8192, max_abs: 2^-9}
        - {dtypes: float16, classes: constant, params: axis 0, max_ulp: 32768, count: 6}
        - {dtypes: float16, classes: {nan: 4, offset: 4, outlier: 4, small: 16}, max_ulp: 128}
        - {dtypes: float16, classes: [nan, near one, ordered, ordinary], max_ulp: 2, count: 4}
        - {dtypes: float16, classes: offset, max_ulp: 1024, count: 24}
        - {dtypes: bfloat16, classes: {cancelling: 16, exact: 6, near one: 4, negative: 24, offset: all, ordinary: 6, outlier: 24}, max_ulp: 1024}
        - {dtypes: bfloat16, classes: {cancelling: 8, layout: 4, near one: 24, negative: 4, offset: 4, ordinary: 6, outlier: 24, spread: 8}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {constant: 64/12, layout: 16}, max_ulp: 32768}
        - {dtypes: bfloat16, classes: exact, params: axis 0, max_ulp: 16, max_abs: 0.25, count: 4}
        - {dtypes: bfloat16, classes: [ordered, outlier, spread], max_ulp: 128, count: 4}
      - kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {dtypes: e4m3, classes: {cancelling: 64/6, constant: 32, extreme: all, infinite: all, large: 16, layout: 8, masked: all, nan: 96/12, negative: all, offset: 16, ordered: 24, outlier: all, spread: 48/6}}
        - {dtypes: [e5m2, bfloat16], classes: nan, count: 96/12}
      - kind: subnormals_flushed
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {dtypes: e4m3, classes: {small: 6, subnormal: all}}
        - {dtypes: e5m2, classes: small, params: axis 0, count: 4}
        - {dtypes: float16, classes: {small: 4, subnormal: all}}
      - kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {dtypes: e5m2, classes: {cancelling: 32, constant: 24, extreme: all, large: 16, layout: 4, negative: 32, ordered: 8, spread: 32}}
        - {dtypes: float16, classes: {cancelling: 48/4, constant: 12, extreme: all, large: 16, negative: 12, offset: 12, ordered: 12, outlier: 4, spread: 2048/32}}
    nansum:
      native: [floating, complex]
      faults:
      - kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {dtypes: e4m3, classes: {cancelling: 4, constant: 48/4, exact: 12, infinite: 32, outlier: 48/12}, max_ulp: 512}
        - {dtypes: e4m3, classes: {constant: 12, exact: 4, extreme: 4, layout: all, near one: 16, ordinary: 32, small: 8, spread: 12}, max_ulp: 64}
        - {dtypes: e4m3, classes: extreme, max_ulp: 1, count: 4}
        - {dtypes: e4m3, classes: {near one: 4, offset: 16, ordered: 4, sparse: all, spread: 12}, max_ulp: 8}
        - {dtypes: e4m3, classes: small, params: axis 0, max_ulp: 16, max_abs: 0.125, count: 4}
        - {dtypes: e5m2, classes: {cancelling: 24, constant: 64/12, exact: 16, layout: 12, near one: 16, offset: 24, ordinary: 32, outlier: 48/8, small: 16}, max_ulp: 256}
        - {dtypes: e5m2, classes: {cancelling: 4, large: 12, layout: 24, near one: 4, negative: 24, offset: 4, ordered: 24, ordinary: 8, spread: 24}, max_ulp: 32}
        - {dtypes: e5m2, classes: small, params: [axis 0, axis None], max_ulp: 32, max_abs: 2^-6, count: 4}
        - {dtypes: e5m2, classes: sparse, max_ulp: 2}
        - {dtypes: float16, classes: {cancelling: 4, constant: 4, nan: 8, negative: 4, ordered: 4, ordinary: 8, small: 12, spread: 4}, params: axis 0, max_ulp: 64}
        - {dtypes: float16, classes: constant, params: axis 0, max_ulp: 2048, count: 4}
        - {dtypes: float16, classes: {large: 4, layout: 4, near one: 4, sparse: 32}, params: [axis -1, axis 0], max_ulp: 4}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 12, large: 4, layout: 6, negative: 4, offset: 6, ordered: 4, ordinary: 256/6, outlier: 4, small: 8, spread: 8}, max_ulp: 16}
        - {dtypes: bfloat16, classes: {cancelling: 4, large: 4, layout: all, outlier: 4}, params: [axis -1, axis 0], max_ulp: 128}
        - {dtypes: bfloat16, classes: cancelling, params: axis -1, max_ulp: 32768, count: 16}
        - {dtypes: bfloat16, classes: {constant: 32, large: 4, layout: 4, near one: 4, negative: 24, offset: 4, ordered: 6, ordinary: 48/4, outlier: 8, spread: 4}, max_ulp: 2048}
        - {dtypes: bfloat16, classes: {large: 4, layout: 4, ordinary: 4, sparse: all}, max_ulp: 2}
        - {dtypes: bfloat16, classes: small, params: [axis -1, axis 0], max_ulp: 16, max_abs: 2^-20, count: 4}
      - kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {dtypes: e4m3, classes: {cancelling: 16, nan: all}}
        - {dtypes: [e5m2, bfloat16], classes: nan}
      - kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {dtypes: e5m2, classes: {constant: 12, large: 4, negative: 12, ordered: 4, spread: 4}}
        - {dtypes: float16, classes: cancelling, params: axis 0, count: 4}
    nanvar:
      native: floating
      faults:
      - kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {dtypes: e4m3, classes: [constant, ordered, spread], max_ulp: 2, count: 4}
        - {dtypes: e4m3, classes: {constant: 32, exact: 24, near one: 16, offset: 8, ordinary: 24, outlier: 12}, max_ulp: 256}
        - {dtypes: e4m3, classes: {exact: 4, large: 12, negative: 4, offset: 16, ordinary: 12}, max_ulp: 32}
        - {dtypes: e4m3, classes: layout, max_ulp: 32, max_abs: 0.25, count: 16}
        - {dtypes: e5m2, classes: {cancelling: 32, constant: 64/12, exact: 32, layout: all, near one: 24, negative: 32, ordered: 24, ordinary: 32, outlier: 48/4}, max_ulp: 128}
        - {dtypes: e5m2, classes: {large: 12, offset: all, ordered: 4, ordinary: 12, outlier: 8, spread: 12}, max_ulp: 16}
        - {dtypes: float16, classes: {cancelling: 4, constant: 4, nan: 12, offset: 4, outlier: 16}, max_ulp: 128}
        - {dtypes: float16, classes: {constant: 4, exact: 24, layout: 4, near one: 12, negative: 4, ordered: 4, ordinary: 6}, max_ulp: 16}
        - {dtypes: float16, classes: constant, params: axis 0, max_ulp: 32768, count: 4}
        - {dtypes: float16, classes: {exact: 4, large: 4, nan: 4, ordinary: 48/4, outlier: 6, spread: 12}, max_ulp: 2}
        - {dtypes: float16, classes: offset, max_ulp: 2048, count: 24}
        - {dtypes: bfloat16, classes: {cancelling: 24, exact: 6, near one: 6, negative: 24, offset: all, ordinary: 6, outlier: 24}, max_ulp: 2048}
        - {dtypes: bfloat16, classes: {cancelling: 8, exact: 4, near one: 12, ordered: 6, ordinary: 96/8, outlier: 24, spread: 96/4}, max_ulp: 32}
        - {dtypes: bfloat16, classes: {cancelling: 4, exact: 4, large: 6, layout: 6, negative: 4, ordered: 4, spread: 4}, max_ulp: 4}
        - {dtypes: bfloat16, classes: {constant: 64/12, layout: 16}, max_ulp: 32768}
        - {dtypes: bfloat16, classes: near one, params: axis 0, max_ulp: 32, max_abs: 2^-13, count: 8}
        - {dtypes: bfloat16, classes: [ordered, outlier, spread], max_ulp: 256, count: 4}
      - kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {dtypes: e4m3, classes: {cancelling: 32, constant: 32, extreme: 64/6, infinite: 64/6, large: 16, layout: 8, masked: 4, nan: 96/12, negative: all, offset: 16, ordered: 16, outlier: 96/16, spread: 16}}
        - {dtypes: [e5m2, bfloat16], classes: nan, count: 96/12}
      - dtypes: float8_e4m3fn
        kind: subnormals_flushed
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where: {classes: [constant, near one, ordinary, outlier], count: 4}
      - kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {dtypes: e5m2, classes: {constant: 24, extreme: 64/6, large: 16, layout: 4, negative: 32, ordered: 8, spread: 24}}
        - {dtypes: float16, classes: {cancelling: 12, constant: 12, extreme: 64/6, large: 16, negative: 12, offset: 12, ordered: 12, outlier: 4, spread: 192/8}}
    negative: {native: numeric}
    nextafter: {native: floating}
    nonzero: {native: all}
    not_equal: {native: all}
    outer: {native: numeric}
    pad: {native: all}
    positive: {native: numeric}
    pow:
      native: numeric
      faults:
      - kind: nan_made
        reason: A negative whole power is formed as a product first, and overflows.
        where:
        - {dtypes: complex64, classes: [broadcast, layout, out, values], inputs: {x: 2^65 .. 2^66, y: 4}, count: 4}
        - {dtypes: complex64, classes: scalar, inputs: {x: 2^65 .. 2^66, y: -4 .. -2}, count: 4}
        - {dtypes: complex128, classes: [broadcast, layout, out, values], inputs: {x: 2^513 .. 2^514, y: 4}, count: 4}
        - {dtypes: complex128, classes: scalar, inputs: {x: 2^513 .. 2^514, y: -4 .. -2}, count: 4}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: An exponent of one half goes to sqrt, which differs at -0 and -inf.
        where: {classes: [broadcast, scalar], inputs: {x: -inf, y: 0.5}, count: 4}
      - dtypes: [float32, float64]
        kind: zero_sign
        reason: An exponent of one half goes to sqrt, which differs at -0 and -inf.
        where: {classes: [broadcast, scalar], inputs: {x: 0, y: 0.5}, count: 4}
    prod:
      native: [bool, real]
      reason: The running product is kept in the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: [infinite, spread], params: [axis -1, axis 0], max_ulp: 2, count: 4}
        - {dtypes: e4m3, classes: ordinary, params: [axis -1, axis None], max_ulp: 16, count: 8}
        - {dtypes: e4m3, classes: ordinary, params: axis 0, max_ulp: 8, max_abs: 0.125, count: 4}
        - {dtypes: e5m2, classes: {exact: 6, outlier: 4}, params: [axis -1, axis 0], max_ulp: 2}
        - {dtypes: e5m2, classes: {layout: 6, ordinary: 6, out: 4}, max_ulp: 32}
        - {dtypes: e5m2, classes: ordinary, params: axis 0, max_ulp: 32, max_abs: 0.25, count: 4}
        - {dtypes: e5m2, classes: spread, params: [axis -1, axis 0], max_ulp: 256, count: 4}
        - {dtypes: float16, classes: [layout, near one, ordinary, out, spread], params: [axis -1, axis 0], max_ulp: 16, count: 4}
        - {dtypes: float16, classes: spread, params: axis 0, max_ulp: 512, count: 4}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 4, layout: 6, near one: 6, ordinary: 48/8, out: all, spread: 6}, max_ulp: 8}
        - {dtypes: bfloat16, classes: near one, params: axis -1, max_ulp: 128, count: 6}
        - {dtypes: bfloat16, classes: near one, params: axis 0, max_ulp: 16, max_abs: 0.125, count: 4}
      - kind: nan_made
        where:
        - {dtypes: e4m3, classes: {exact: 4, extreme: 8, infinite: 4, layout: 4, masked: 6, out: 4, outlier: 24, spread: 32}}
        - {dtypes: e5m2, classes: {exact: 4, extreme: 6, outlier: 4, spread: 6}}
        - {dtypes: float16, classes: [extreme, outlier, spread], params: axis 0, count: 4}
      - dtypes: float8_e4m3fn
        kind: subnormals_flushed
        where: {classes: ordinary, params: [axis -1, axis 0], count: 4}
      - kind: wrong_infinity
        where:
        - {dtypes: e5m2, classes: spread, params: [axis -1, axis 0], count: 4}
        - {dtypes: float16, classes: spread, params: axis 0, count: 4}
    ptp: {native: real}
    quantile:
      native: floating
      faults:
      - kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {dtypes: e5m2, classes: infinite, params: axis -1 q 0.375, max_ulp: 2, max_abs: 2^-4, count: 4}
        - {dtypes: float16, classes: [infinite, small], params: axis -1 q 0.375, max_ulp: 2, count: 4}
        - {dtypes: float16, classes: ordinary, params: axis -1 q 0.375, max_ulp: 256, max_abs: 2^-9, count: 4}
        - {dtypes: float16, classes: {ordinary: 128/4, spread: 24}, params: axis -1 q 0.375, max_ulp: 64}
        - {dtypes: bfloat16, classes: {infinite: 4, ordinary: 96/4, small: 4, spread: 6}, params: axis -1 q 0.375, max_ulp: 8}
        - {dtypes: bfloat16, classes: ordinary, params: axis -1 q 0.375, max_ulp: 256, max_abs: 2^-5, count: 48/4}
      - dtypes: [float8, bfloat16]
        kind: nan_lost
        reason: NumPy does not look for NaN in ml_dtypes' formats.
        where: {classes: nan, params: axis -1 q 0.375}
      - dtypes: float8_e4m3fn
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where: {classes: [extreme, infinite], params: axis -1 q 0.375, count: 4}
      - dtypes: float16
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where: {classes: spread, params: axis -1 q 0.375, count: 4}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where: {classes: extreme, params: axis -1 q 0.375, count: 4}
    rad2deg: {native: [bool, real]}
    real: {native: numeric}
    reciprocal: {native: all}
    remainder: {native: real}
    roll: {native: all}
    round: {native: numeric}
    round_decimals:
      native: floating
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: values, params: decimals -1, inputs: {x: ±(16 .. 32)}, max_ulp: 8, count: 4}
        - {dtypes: e4m3, classes: values, params: decimals -1, inputs: {x: ±(128 .. 512)}, max_ulp: 1, count: 4}
        - {dtypes: e4m3, classes: values, params: decimals 2, inputs: {x: ±(2^-6 .. 2^-4)}, max_ulp: 8, max_abs: 2^-5, count: 6}
        - {dtypes: e5m2, classes: [layout, out, values], params: decimals 2, inputs: {x: ±(2^-8 .. 2^-5)}, max_ulp: 64, max_abs: 2^-4, count: 4}
        - {dtypes: e5m2, classes: values, params: decimals -1, inputs: {x: ±(8 .. 16)}, max_ulp: 8, count: 4}
        - {dtypes: e5m2, classes: values, params: decimals -1, inputs: {x: ±(64 .. 32768)}, max_ulp: 1, count: 24}
        - {dtypes: float16, classes: {layout: 24, out: 24, values: 1024/64}, params: decimals 2, inputs: {x: ±(0.25 .. 16)}, max_ulp: 64}
        - {dtypes: float16, classes: values, params: decimals -1, inputs: {x: ±(2048 .. 65536)}, max_ulp: 8, count: 1024/64}
        - {dtypes: float16, classes: values, params: decimals 2, inputs: {x: ±(2^-8 .. 0.25)}, max_ulp: 16384, max_abs: 2^-4, count: 48/4}
        - {dtypes: bfloat16, classes: {layout: 4, out: 4, values: 32}, params: decimals 2, inputs: {x: ±(2^-8 .. 0.25)}, max_ulp: 32768, max_abs: 2^-4}
        - {dtypes: bfloat16, classes: {layout: 4, out: 4, values: 96/16}, params: decimals 2, inputs: {x: ±(0.25 .. 2)}, max_ulp: 8}
        - {dtypes: bfloat16, classes: values, params: decimals -1, inputs: {x: ±(256 .. 2^128)}, max_ulp: 8, count: 6144/256}
      - dtypes: float8_e4m3fn
        kind: nan_made
        where: {classes: {layout: 32, out: 32, values: 128}, params: decimals 2, inputs: {x: ±(4 .. 512)}}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        where:
        - {dtypes: e5m2, classes: {layout: 12, out: 12, values: 64}, params: decimals 2, inputs: {x: ±(512 .. 65536)}}
        - {classes: values, params: decimals -1, inputs: {x: ±(32768 .. 65536)}, count: 4}
        - {dtypes: float16, classes: {layout: 16, out: 16, values: 16384/1024}, params: decimals 2, inputs: {x: ±(512 .. 65536)}}
    searchsorted: {native: real}
    sign: {tried: all, native: numeric}
    signbit: {native: [bool, real]}
    sin: {native: all}
    sinc:
      native: all
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {layout: 48, values: 96}, inputs: {x: ±(0.5 .. 128)}, max_ulp: 32}
        - {dtypes: e5m2, classes: {layout: 48, values: 128}, inputs: {x: ±(0.5 .. 16384)}, max_ulp: 64}
        - {dtypes: float16, classes: {layout: 128, values: 12288/768}, inputs: {x: ±(0.5 .. 32768)}, max_ulp: 128}
        - {dtypes: float16, classes: {layout: 48, values: 24576/1536}, inputs: {x: ±(0.5 .. 32768)}, max_ulp: 8192, max_abs: 2^-8}
        - {dtypes: bfloat16, classes: {layout: 64, values: 768/128}, inputs: {x: ±(0.5 .. 128)}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {layout: 32, values: 6144/384}, inputs: {x: ±(0.5 .. 2^21)}, max_ulp: 32768, max_abs: 2^-6}
      - kind: nan_made
        where:
        - {dtypes: e4m3, classes: {layout: 8, values: 32}, inputs: {x: [0, ±(128 .. 512)]}}
        - {dtypes: e5m2, classes: {layout: 4, values: 16}, inputs: {x: ±(16384 .. 65536)}}
        - {dtypes: float16, classes: {layout: 6, values: 4096/256}, inputs: {x: ±(16384 .. 65536)}}
    sinh: {native: all}
    sort:
      native: [bool, real]
      faults:
      - dtypes: float16
        kind: inaccurate
        platform_dependent: true
        reason: The AVX-512 float16 sort leaves long rows out of order.
        where:
        - {classes: negative, params: axis -1 descending False, max_ulp: 8, count: 96/4}
        - {classes: outlier, params: [axis -1 descending False, axis 0 descending False], max_ulp: 2048, count: 32}
    spacing:
      native: floating
      reason: For float16 alone, a negative value steps towards zero.
      faults:
      - dtypes: float16
        kind: inaccurate
        where: {classes: {layout: 192, out: 192, values: 24576/1536}, inputs: {x: -65536 .. -2^-4}, max_ulp: 65536}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: {layout: 24, out: 24, values: 12288/768}, inputs: {x: -2^-4 .. -2^-24}}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: [layout, out, values], inputs: {x: -65536 .. -32768}, count: 4}
    sqrt: {native: all}
    square: {native: numeric}
    std:
      native: [floating, complex]
      reason: Sums and squares are kept in the dtype.
      link: https://github.com/numpy/numpy/issues/21941
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {constant: 48/6, exact: 24, layout: 16, near one: 16, offset: 6, ordinary: 24, outlier: 16}, max_ulp: 128}
        - {dtypes: e4m3, classes: {exact: 4, large: 6, offset: 6, ordinary: 8}, max_ulp: 16}
        - {dtypes: e4m3, classes: negative, params: axis -1 correction 0, max_ulp: 2, count: 4}
        - {dtypes: e4m3, classes: {outlier: 4, small: all}, max_ulp: 32, max_abs: 0.125}
        - {dtypes: e5m2, classes: {cancelling: 32, constant: 64/12, exact: 32, layout: 24, near one: 24, negative: 32}, max_ulp: 128}
        - {dtypes: e5m2, classes: {cancelling: 4, exact: 6, large: 4, negative: 4, offset: 24, ordered: 4, ordinary: 24, outlier: 32}, max_ulp: 16}
        - {dtypes: e5m2, classes: [large, negative], params: [axis 0 correction 0, axis None correction 0], max_ulp: 2, count: 4}
        - {dtypes: e5m2, classes: small, max_ulp: 32, max_abs: 2^-9}
        - {dtypes: float16, classes: {cancelling: 4, exact: 4, layout: 4, near one: 6, negative: 4, small: 4}, params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0], max_ulp: 16}
        - {dtypes: float16, classes: {constant: 4, small: 24}, params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0], max_ulp: 8192, max_abs: 2^-9}
        - {dtypes: float16, classes: {constant: 6, layout: 4}, params: axis 0 correction 0, max_ulp: 32768}
        - {dtypes: float16, classes: {offset: 4, outlier: 4, small: 16}, max_ulp: 128}
        - {dtypes: float16, classes: offset, params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0], max_ulp: 1024, count: 24}
        - {dtypes: float16, classes: [ordered, ordinary], params: axis 0 correction 0, max_ulp: 2, count: 4}
        - {dtypes: bfloat16, classes: {cancelling: 8, exact: 4, layout: 4, near one: 24, negative: 4, offset: 4, ordinary: 6, outlier: 24, spread: 8}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {cancelling: 16, exact: 6, near one: 4, negative: 24, offset: all, ordinary: 6, outlier: 24}, params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0], max_ulp: 1024}
        - {dtypes: bfloat16, classes: {constant: 64/12, layout: 16}, max_ulp: 32768}
        - {dtypes: bfloat16, classes: exact, params: axis 0 correction 0, max_ulp: 16, max_abs: 0.25, count: 4}
        - {dtypes: bfloat16, classes: [negative, offset, ordered, outlier, spread], params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0], max_ulp: 128, count: 4}
      - dtypes: float8_e4m3fn
        kind: nan_made
        where: {classes: {cancelling: 64/6, constant: 32, extreme: all, infinite: all, large: 16, layout: 8, masked: all, negative: all, offset: 16, ordered: 24, outlier: all, spread: 48/6}}
      - kind: subnormals_flushed
        where:
        - {dtypes: e4m3, classes: {small: 6, subnormal: all}}
        - {dtypes: e5m2, classes: small, params: axis 0 correction 0, count: 4}
        - {dtypes: float16, classes: {small: 4, subnormal: all}}
      - kind: wrong_infinity
        where:
        - {dtypes: e5m2, classes: {cancelling: 32, constant: 24, extreme: all, large: 16, layout: 4, negative: 32, ordered: 8, spread: 32}}
        - {dtypes: float16, classes: {cancelling: 48/4, constant: 12, extreme: all, large: 16, layout: 4, negative: 12, offset: 12, ordered: 12, outlier: 4, spread: 2048/32}}
    subtract: {native: numeric}
    sum:
      native: all
      reason: The running sum is kept in the dtype.
      link: https://github.com/numpy/numpy/issues/15785
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {cancelling: 4, constant: 48/4, exact: 12, infinite: 32, outlier: 48/12}, max_ulp: 512}
        - {dtypes: e4m3, classes: {constant: 12, exact: 4, extreme: 4, layout: 24, near one: 16, ordinary: 32, out: 4, outlier: 4, small: 8, spread: 12}, max_ulp: 64}
        - {dtypes: e4m3, classes: {exact: 4, near one: 4, offset: 16, ordered: 4, sparse: all, spread: 12}, max_ulp: 8}
        - {dtypes: e4m3, classes: extreme, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False], max_ulp: 1, count: 4}
        - {dtypes: e4m3, classes: small, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False], max_ulp: 16, max_abs: 0.125, count: 4}
        - {dtypes: e5m2, classes: {cancelling: 24, constant: 64/12, exact: 16, layout: 12, near one: 16, offset: 24, ordinary: 32, out: 4, outlier: 48/8, small: 16}, max_ulp: 256}
        - {dtypes: e5m2, classes: {cancelling: 4, constant: 4, large: 12, layout: 24, near one: 4, negative: 24, offset: 4, ordered: 24, ordinary: 8, out: 6, outlier: 4, spread: 24}, max_ulp: 32}
        - {dtypes: e5m2, classes: small, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False], max_ulp: 32, max_abs: 2^-6, count: 4}
        - {dtypes: e5m2, classes: sparse, max_ulp: 2}
        - {dtypes: float16, classes: {cancelling: 4, constant: 4, negative: 4, ordered: 4, ordinary: 8, small: 12, spread: 4}, params: ['axis (0, 1, 2) keepdims False', axis 0 keepdims False, axis 1 keepdims False], max_ulp: 64}
        - {dtypes: float16, classes: constant, params: ['axis (0, 1, 2) keepdims False', axis 0 keepdims False], max_ulp: 2048, count: 4}
        - {dtypes: float16, classes: {large: 4, layout: 4, near one: 4, out: 4, sparse: 32}, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis 0 keepdims False, axis 1 keepdims False], max_ulp: 8}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 12, large: 4, layout: 6, negative: 4, offset: 6, ordered: 4, ordinary: 256/6, out: 4, outlier: 4, small: 8, spread: 8}, max_ulp: 16}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 4, large: 4, layout: 24, out: 4, outlier: 4}, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False], max_ulp: 128}
        - {dtypes: bfloat16, classes: cancelling, params: axis -1 keepdims False, max_ulp: 32768, count: 16}
        - {dtypes: bfloat16, classes: {constant: 4, large: 4, layout: 4, ordinary: 4, out: 4, sparse: all}, max_ulp: 2}
        - {dtypes: bfloat16, classes: {constant: 32, large: 4, layout: 4, near one: 4, negative: 24, offset: 4, ordered: 6, ordinary: 48/4, out: 4, outlier: 8, spread: 4}, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False], max_ulp: 2048}
        - {dtypes: bfloat16, classes: small, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False], max_ulp: 16, max_abs: 2^-20, count: 4}
      - dtypes: float8_e4m3fn
        kind: nan_made
        where: {classes: cancelling, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False], count: 16}
      - kind: wrong_infinity
        where:
        - {dtypes: e5m2, classes: {constant: 12, large: 4, negative: 12, ordered: 4, spread: 4}}
        - {dtypes: float16, classes: cancelling, params: ['axis (0, 1, 2) keepdims False', axis 0 keepdims False, axis 1 keepdims False], count: 4}
    take: {native: all}
    take_along_axis: {native: all}
    tan: {native: all}
    tanh: {native: all}
    tile: {native: all}
    trace:
      native: numeric
      faults:
      - kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {dtypes: e4m3, classes: [cancelling, outlier, sparse], max_ulp: 2}
        - {dtypes: e4m3, classes: [constant, infinite], max_ulp: 128}
        - {dtypes: e4m3, classes: nan, max_ulp: 2, max_abs: 0.125}
        - {dtypes: e5m2, classes: constant, max_ulp: 32}
        - {dtypes: e5m2, classes: [negative, sparse], max_ulp: 4}
        - {dtypes: bfloat16, classes: [constant, nan], max_ulp: 32}
        - {dtypes: bfloat16, classes: sparse, max_ulp: 2}
    trapezoid:
      native: floating
      reason: The running sum is kept in the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {cancelling: 4, constant: 48/4, exact: 16, infinite: 24, outlier: 64/6}, max_ulp: 512}
        - {dtypes: e4m3, classes: extreme, max_ulp: 1, count: 4}
        - {dtypes: e4m3, classes: {extreme: 4, layout: all, near one: all, ordinary: 24, small: 12, spread: 12}, max_ulp: 64}
        - {dtypes: e4m3, classes: {offset: 16, ordered: 4}, max_ulp: 8}
        - {dtypes: e5m2, classes: {cancelling: 24, constant: 48/6, exact: 24, near one: all, offset: all, ordinary: 32, outlier: 48/4, small: all, spread: 16}, max_ulp: 256}
        - {dtypes: e5m2, classes: {large: 12, layout: all, negative: 24, ordered: 24}, max_ulp: 32}
        - {dtypes: e5m2, classes: sparse, max_ulp: 4}
        - {dtypes: e5m2, classes: subnormal, max_ulp: 8, max_abs: 2^-9}
        - {dtypes: float16, classes: layout, max_ulp: 4, count: 4}
        - {dtypes: float16, classes: {ordinary: 192/4, spread: 48/4}, max_ulp: 128}
        - {dtypes: float16, classes: ordinary, max_ulp: 512, max_abs: 2^-8, count: 6}
        - {dtypes: bfloat16, classes: {cancelling: 16, ordinary: 64/4}, max_ulp: 65536}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 12, large: 4, layout: 4, negative: 4, offset: 6, ordered: 4, ordinary: 256/4, outlier: 4, small: 8, sparse: all, spread: 12}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {constant: 32, large: 4, near one: 4, negative: 24, offset: 4, ordered: 6, outlier: 12, spread: 4}, max_ulp: 2048}
        - {dtypes: bfloat16, classes: layout, max_ulp: 128, count: 12}
        - {dtypes: bfloat16, classes: small, max_ulp: 32, max_abs: 2^-20, count: 4}
      - dtypes: float8_e4m3fn
        kind: nan_made
        where: {classes: cancelling, count: 16}
      - kind: wrong_infinity
        where:
        - {dtypes: e5m2, classes: {constant: 12, extreme: 4, large: 4, negative: 12, ordered: 4, spread: 4}}
        - {dtypes: float16, classes: {extreme: 4, spread: 6}}
    tril: {native: all}
    triu: {native: all}
    trunc: {native: real}
    unique_values:
      native: [bool, real]
      faults:
      - dtypes: float16
        kind: wrong_shape
        platform_dependent: true
        reason: The AVX-512 float16 sort leaves long rows out of order.
        where: {classes: exact, inputs: {x.ndim: 1, x.size: 4096 .. 8192}, count: 1/0}
    vander: {native: real}
    var:
      native: [floating, complex]
      reason: Sums and squares are kept in the dtype.
      link: https://github.com/numpy/numpy/issues/21941
      faults:
      - kind: inaccurate
        where:
        - {dtypes: e4m3, classes: {constant: 32, exact: 24, near one: 16, offset: 8, ordinary: 24, outlier: 12}, max_ulp: 256}
        - {dtypes: e4m3, classes: {constant: 4, layout: 16, near one: 4, outlier: 4}, params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0], max_ulp: 32, max_abs: 0.25}
        - {dtypes: e4m3, classes: {exact: 4, large: 12, layout: 8, negative: 4, offset: 16, ordinary: 12}, max_ulp: 32}
        - {dtypes: e4m3, classes: [offset, ordered, spread], params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0], max_ulp: 4, count: 4}
        - {dtypes: e5m2, classes: {cancelling: 32, constant: 64/12, exact: 32, layout: 24, near one: 24, negative: 32, ordered: 24, ordinary: 32, outlier: 48/4}, max_ulp: 128}
        - {dtypes: e5m2, classes: {exact: 4, large: 12, negative: 4, offset: all, ordered: 4, ordinary: 12, outlier: 8, spread: 12}, max_ulp: 16}
        - {dtypes: e5m2, classes: masked, params: axis -1 correction 1, max_ulp: 2, max_abs: 0.25}
        - {dtypes: e5m2, classes: ordered, params: axis -1 correction 1, max_ulp: 2}
        - {dtypes: float16, classes: {cancelling: 4, constant: 4, layout: 4, offset: 4, outlier: 16}, params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0], max_ulp: 128}
        - {dtypes: float16, classes: {constant: 4, exact: 24, layout: 4, near one: 12, negative: 4, ordered: 4, ordinary: 6}, params: [axis -1 correction 0, axis 0 correction 0], max_ulp: 16}
        - {dtypes: float16, classes: constant, params: axis 0 correction 0, max_ulp: 32768, count: 4}
        - {dtypes: float16, classes: {exact: 4, large: 4, ordinary: 48/4, outlier: 6, spread: 12}, params: [axis -1 correction 0, axis 0 correction 0], max_ulp: 2}
        - {dtypes: float16, classes: layout, params: axis 0 correction 0, max_ulp: 16384, max_abs: 2^-4, count: 4}
        - {dtypes: float16, classes: offset, params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0], max_ulp: 2048, count: 24}
        - {dtypes: bfloat16, classes: [cancelling, negative, offset, ordered, outlier, spread], max_ulp: 256, count: 4}
        - {dtypes: bfloat16, classes: {cancelling: 8, exact: 4, layout: 4, near one: 12, ordered: 6, ordinary: 96/8, outlier: 24, spread: 96/4}, max_ulp: 32}
        - {dtypes: bfloat16, classes: {cancelling: 24, exact: 6, near one: 6, negative: 24, offset: all, ordinary: 6, outlier: 24}, params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0], max_ulp: 2048}
        - {dtypes: bfloat16, classes: {cancelling: 4, exact: 4, large: 6, layout: 6, near one: 4, negative: 4, ordered: 4, spread: 4}, params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0], max_ulp: 4}
        - {dtypes: bfloat16, classes: {constant: 64/12, layout: 16}, max_ulp: 32768}
        - {dtypes: bfloat16, classes: near one, params: axis 0 correction 0, max_ulp: 32, max_abs: 2^-13, count: 8}
      - dtypes: float8_e4m3fn
        kind: nan_made
        where: {classes: {cancelling: 32, constant: 32, extreme: 64/6, infinite: 64/6, large: 16, layout: 8, masked: 4, negative: all, offset: 16, ordered: 16, outlier: 96/16, spread: 16}}
      - dtypes: float8_e4m3fn
        kind: subnormals_flushed
        where: {classes: [constant, near one, ordinary, outlier], params: [axis -1 correction 0, axis 0 correction 0], count: 4}
      - kind: wrong_infinity
        where:
        - {dtypes: e5m2, classes: {constant: 24, extreme: 64/6, large: 16, layout: 4, negative: 32, ordered: 8, spread: 24}}
        - {dtypes: float16, classes: {cancelling: 12, constant: 12, extreme: 64/6, large: 16, negative: 12, offset: 12, ordered: 12, outlier: 4, spread: 192/8}}
    vecdot:
      native: numeric
      faults:
      - kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {dtypes: e4m3}
        - {dtypes: [e5m2, bfloat16], classes: [cancelling, constant, empty, exact, extreme, large, layout, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
        - {dtypes: [e5m2, bfloat16], classes: {infinite: 4/1, masked: 2/0}, inputs: {x.ndim: 2, x.size: 8 .. 16}}
    vector_norm:
      native: [floating, complex]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: {cancelling: 4, constant: 4, outlier: 8, small: all}, params: [order 2 axis -1, order 2 axis 0], max_ulp: 128}
        - {classes: constant, params: order 2 axis 0, max_ulp: 1024, count: 4}
        - {classes: [ordered, ordinary], params: order 2 axis 0, max_ulp: 4, count: 4}
        - {classes: small, params: [order 2 axis -1, order 2 axis 0], max_ulp: 256, max_abs: 2^-12, count: 6}
      - dtypes: float16
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where: {classes: subnormal, params: [order 2 axis -1, order 2 axis 0]}
      - dtypes: [float8, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
      - dtypes: float16
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where: {classes: {cancelling: 48/4, constant: 48/24, extreme: 96/12, large: all, layout: 6, negative: 48/12, offset: all, ordered: 16, outlier: 4, spread: 2048/6}, params: [order 2 axis -1, order 2 axis 0]}
    where: {native: all}
  onnxruntime:cpu:
    abs: {tried: all, native: [integer, float32, float64], emulated: float16}
    acos: {tried: all, native: float32, emulated: float16}
    acosh: {tried: all, native: float32, emulated: float16}
    add: {tried: all, native: [integer, float32, float64], emulated: float16}
    add_n: {tried: numeric, native: [float32, float64], emulated: float16}
    addmm: {tried: numeric, native: [float32, float64], emulated: float16}
    arange:
      tried: real
      native: [int16, int32, int64, float32, float64]
      emulated: [float16, bfloat16]
      faults:
      - dtypes: float32
        kind: inaccurate
        reason: Adds the step again and again, so its error builds up.
        where: {classes: ordinary, params: start 0.5 stop 600 step 0.10000000149011612, max_ulp: 1024}
    argmax: {tried: [bool, real], native: [int8, int32, int64, uint8, float32, float64], emulated: float16}
    argmin: {tried: [bool, real], native: [int8, int32, int64, uint8, float32, float64], emulated: float16}
    asin: {tried: all, native: float32, emulated: float16}
    asinh: {tried: all, native: float32, emulated: float16}
    astype:
      tried: all
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32], refused: [to complex128, to complex64]}
      - {dtypes: float64, refused: [to complex128, to complex64], notes: subnormals flushed}
      reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: int32, classes: to bfloat16, inputs: {x: ±(2^26 .. 2^31)}, max_ulp: 1, count: 16}
        - {dtypes: int64, classes: to bfloat16, inputs: {x: ±(2^26 .. 2^63)}, max_ulp: 1, count: 32}
        - {dtypes: uint32, classes: to bfloat16, inputs: {x: 2^26 .. 2^31}, max_ulp: 1, count: 8}
        - {dtypes: uint64, classes: to bfloat16, inputs: {x: 2^26 .. 2^63}, max_ulp: 1, count: 16}
        - {dtypes: float8, classes: to bool, inputs: {x: 0}, max_ulp: 1, count: 4}
        - {dtypes: float64, classes: {to bfloat16: 24, to float16: 24, to float8_e4m3fn: 48/4, to float8_e5m2: 48/4}, inputs: {x: [±(2^-133 .. 2^-132), ±(2^-24 .. 2^-12), ±(2^-9 .. 2^-8), ±(0.5 .. 4096)]}, max_ulp: 1}
      - dtypes: float64
        kind: subnormals_flushed
        where:
        - {classes: to float16, inputs: {x: ±(2^-25 .. 2^-24)}, count: 4}
        - {classes: to float8_e4m3fn, inputs: {x: ±(2^-10 .. 2^-9)}, count: 4}
        - {classes: to float8_e5m2, inputs: {x: ±(2^-17 .. 2^-16)}, count: 4}
      - dtypes: float8_e5m2
        kind: wrong_infinity
        where: {classes: to float8_e5m2, inputs: {x: ±inf}, count: 4}
    atan: {tried: all, native: float32, emulated: float16}
    atanh: {tried: all, native: float32, emulated: float16}
    attention:
      tried: floating
      native: [float16, float32]
      emulated: float64
      faults:
      - dtypes: [float16, float32]
        kind: exception
        reason: Raises on an empty input.
        where: {classes: empty, params: causal True scale 0.25}
      - dtypes: float16
        kind: inaccurate
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: {constant: 12, outlier: 4, sparse: 8}, max_ulp: 16}
        - {classes: {constant: 4, exact: 4, extreme: 4, infinite: 4, nan: 4, ordered: 4, ordinary: 12, outlier: 4, spread: 4}, max_ulp: 2048, max_abs: 0.125}
        - {classes: {exact: 48, extreme: 32, infinite: 24, large: 6, nan: 24, near one: 8, negative: 6, ordered: 32, ordinary: 384/24, outlier: 64/4, small: 24, spread: 48}, max_ulp: 128}
        - {classes: extreme, params: causal True scale 0.25, max_ulp: 65536, count: 12}
        - {classes: subnormal, params: causal True scale 0.25, max_ulp: 2, count: 4}
      - dtypes: float16
        kind: nan_made
        reason: Scores and weights are rounded to float16.
        where: {classes: extreme, count: 64/16}
      - dtypes: float16
        kind: subnormals_flushed
        reason: Scores and weights are rounded to float16.
        where: {classes: subnormal, count: 8}
    attention_additive_mask:
      tried: floating
      native: [float16, float32]
      emulated: float64
      faults:
      - dtypes: [float16, float32]
        kind: exception
        reason: Raises on an empty input.
        where: {classes: empty}
      - dtypes: float16
        kind: inaccurate
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: {constant: 24, exact: 32, infinite: 128/24, large: 24, masked: 16, nan: 128/24, near one: 24, ordered: 48/4, small: 12, sparse: 24, spread: 96, subnormal: 6, zeros: 32}, max_ulp: 64}
        - {classes: {exact: 4, infinite: 6, large: 4, nan: 6, ordered: 4, ordinary: 6, outlier: 12, zeros: 4}, max_ulp: 4096, max_abs: 0.25}
        - {classes: {extreme: 192/24, negative: 6, ordinary: 512/24, outlier: 192/4, spread: 4}, max_ulp: 512}
        - {classes: extreme, max_ulp: 65536, count: 96/4}
      - dtypes: float16
        kind: nan_made
        reason: Scores and weights are rounded to float16.
        where: {classes: {extreme: 64/16, masked: 6}}
      - dtypes: float16
        kind: subnormals_flushed
        reason: Scores and weights are rounded to float16.
        where: {classes: subnormal, count: 4}
    attention_boolean_mask:
      tried: floating
      native: [float16, float32]
      emulated: float64
      faults:
      - dtypes: [float16, float32]
        kind: exception
        reason: Raises on an empty input.
        where: {classes: empty}
      - dtypes: float16
        kind: inaccurate
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: {cancelling: 8, constant: 16, exact: 12, extreme: 96/12, infinite: 64/12, masked: 16, nan: 64/12, ordered: 24, ordinary: 256/16, outlier: 64/4, sparse: 6, spread: 64}, max_ulp: 128}
        - {classes: {cancelling: 4, infinite: 4, ordinary: 8, outlier: 4, spread: 4}, max_ulp: 2048, max_abs: 0.25}
        - {classes: extreme, max_ulp: 65536, count: 8}
        - {classes: {large: 16, near one: 6, negative: 6, small: 16}, max_ulp: 16}
      - dtypes: float16
        kind: nan_made
        reason: Scores and weights are rounded to float16.
        where: {classes: extreme, count: 64/16}
    avg_pool1d: {tried: floating, native: float32, emulated: float16}
    avg_pool2d: {tried: floating, native: float32, emulated: float16}
    batch_norm: {tried: floating, native: [float32, float64], emulated: float16}
    bitwise_and: {native: integer, unsupported: bool}
    bitwise_invert: {native: integer, unsupported: bool}
    bitwise_left_shift: {native: integer}
    bitwise_or: {native: integer, unsupported: bool}
    bitwise_right_shift: {native: integer}
    bitwise_xor: {native: integer, unsupported: bool}
    blackman_window:
      tried: floating
      native: [float32, float64]
      emulated: [float16, bfloat16]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: The coefficients are float32.
        where:
        - {classes: ordinary, max_ulp: 2^64, max_abs: 2^-20, count: 4}
        - {classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True], max_ulp: 2^46}
        - {classes: ordinary, params: [size 64 periodic False, size 64 periodic True], max_ulp: 2^38}
        - {classes: ordinary, params: [size 7 periodic False, size 7 periodic True], max_ulp: 2^31}
    bmm:
      tried: numeric
      native: [int32, int64, uint32, uint64, float32, float64]
      emulated: float16
      faults:
      - dtypes: [uint32, uint64]
        kind: exception
        reason: Raises on an empty input.
        where: {classes: empty, inputs: {x.ndim: 2 .. 4, x.size: 0}, count: 1/0}
    ceil: {tried: real, native: [float32, float64], emulated: float16}
    celu:
      tried: floating
      native: float16+
      faults:
      - dtypes: float32
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: values, params: alpha 1.0, inputs: {x: -0.25 .. -2^-21}, max_ulp: 2^19, count: 384/24}
        - {classes: values, params: alpha 1.0, inputs: {x: -2^-21 .. -2^-126}, max_ulp: 2^30, max_abs: 2^-20, count: 512/48}
        - {classes: values, params: alpha 1.5, inputs: {x: -0.25 .. -2^-22}, max_ulp: 2^19, count: 384/24}
        - {classes: values, params: alpha 1.5, inputs: {x: -2^-20 .. -2^-126}, max_ulp: 2^30, max_abs: 2^-20, count: 512/32}
      - kind: inaccurate
        reason: exp(x) - 1 stands in for expm1.
        where:
        - {dtypes: bfloat16, classes: values, inputs: {x: -2^-20 .. -2^-126}, max_ulp: 32768, max_abs: 2^-20, count: 16384/1024}
        - {dtypes: bfloat16, classes: values, params: alpha 1.0, inputs: {x: -2^-18 .. -2^-25}, max_ulp: 8, count: 384/4}
        - {dtypes: bfloat16, classes: values, params: alpha 1.5, inputs: {x: -2^-18 .. -2^-24}, max_ulp: 8, count: 384/12}
        - {dtypes: float64, classes: values, params: alpha 1.0, inputs: {x: -0.125 .. -2^-53}, max_ulp: 2^48, count: 256/16}
        - {dtypes: float64, classes: values, params: alpha 1.0, inputs: {x: -2^-50 .. -2^-1022}, max_ulp: 2^63, max_abs: 2^-20, count: 1536/128}
        - {dtypes: float64, classes: values, params: alpha 1.5, inputs: {x: -0.125 .. -2^-50}, max_ulp: 2^48, count: 256/16}
        - {dtypes: float64, classes: values, params: alpha 1.5, inputs: {x: -2^-49 .. -2^-1022}, max_ulp: 2^63, max_abs: 2^-20, count: 1536/96}
    clip: {tried: real, native: [int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]}
    concat: {tried: all, native: [bool, integer, float16+]}
    conv1d: {tried: floating, native: float32, emulated: float16}
    conv2d: {tried: floating, native: float32, emulated: float16}
    cos:
      tried: all
      native: [float32, float64]
      emulated: float16
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: The reduction of the argument loses the results near the roots.
        where:
        - {classes: values, inputs: {x: ±(1 .. 16)}, max_ulp: 2^18, count: 768}
        - {classes: values, inputs: {x: ±(1 .. 16)}, max_ulp: 2^63, max_abs: 2^-20, count: 24}
    cosh: {tried: all, native: float32, emulated: float16}
    cross_entropy:
      tried: floating
      emulated: [float16, float32, float64]
      faults:
      - dtypes: float64
        kind: nan_lost
        reason: The float64 kernel swallows NaN.
        where: {classes: nan, count: 6}
      - dtypes: float16
        kind: wrong_infinity
        reason: The log-probabilities are rounded to float16, and overflow.
        where: {classes: spread, params: reduction none ignore_index -100, count: 4}
    cumulative_prod: {tried: [bool, real], native: [int32, int64, uint32, uint64, float32, float64], emulated: float16}
    cumulative_sum: {tried: all, native: [int32, int64, float32, float64], emulated: float16}
    dequantize: {native: [int8, int16, int32, uint8, uint16, float8]}
    divide:
      tried: all
      native: [integer, float32, float64]
      emulated: float16
      faults:
      - kind: crash
        reason: The lowest integer over -1 kills the process.
        where:
        - {dtypes: int32, classes: trap, inputs: {x: -2^31, x.ndim: 1, x.size: 1, y: -1}, count: 1}
        - {dtypes: int64, classes: trap, inputs: {x: -2^63, x.ndim: 1, x.size: 1, y: -1}, count: 1}
    dot:
      tried: numeric
      native: [int32, int64, uint32, uint64, float32, float64]
      emulated: float16
      faults:
      - dtypes: [uint32, uint64]
        kind: exception
        reason: Raises on an empty input.
        where: {classes: empty}
    dynamic_quantize: {native: float32}
    einsum: {tried: numeric, native: [int32, int64, bfloat16, float32, float64], emulated: float16}
    elu:
      tried: floating
      native: float32
      emulated: [float16, float64]
      faults:
      - dtypes: float32
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: values, inputs: {x: -0.25 .. -2^-21}, max_ulp: 2^19, count: 384/24}
        - {classes: values, inputs: {x: -2^-21 .. -2^-126}, max_ulp: 2^31, max_abs: 2^-20, count: 512/48}
      - dtypes: float64
        kind: inaccurate
        reason: exp(x) - 1 stands in for expm1.
        where:
        - {classes: values, inputs: {x: -0.125 .. -2^-53}, max_ulp: 2^49, count: 256/16}
        - {classes: values, inputs: {x: -2^-50 .. -2^-1022}, max_ulp: 2^63, max_abs: 2^-20, count: 1536/128}
    equal: {tried: all, native: [bool, integer, float32, float64], emulated: float16}
    erf: {tried: [bool, real], native: float32, emulated: float16}
    exp: {tried: all, native: [float32, float64], emulated: float16}
    eye: {tried: all, native: [int32, int64, uint64, float32, float64], emulated: float16}
    flip: {tried: all, native: [bool, integer, float16+]}
    floor: {tried: real, native: [float32, float64], emulated: float16}
    fmod: {tried: real, native: [integer, float16, float32, float64]}
    gelu:
      tried: floating
      native: float32
      emulated: float16
      faults:
      - kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {dtypes: float16, classes: values, inputs: {x: -8 .. -4}, max_ulp: 2, count: 12}
        - {dtypes: float32, classes: values, inputs: {x: -16 .. -4}, max_ulp: 2^31, max_abs: 2^-20, count: 3072/192}
        - {dtypes: float32, classes: values, inputs: {x: -8 .. -2}, max_ulp: 2^20, count: 2048/192}
    gelu_tanh:
      tried: floating
      native: float32
      emulated: [float16, float64]
      reason: 1 + tanh cancels in the negative tail.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: values, inputs: {x: -8 .. -2}, max_ulp: 16, count: 256/16}
        - {dtypes: float32, classes: values, inputs: {x: -16 .. -4}, max_ulp: 2^32, max_abs: 2^-18, count: 1536/128}
        - {dtypes: float32, classes: values, inputs: {x: -8 .. -1}, max_ulp: 2^20, count: 3072/192}
        - {dtypes: float64, classes: listed, inputs: {x: ±1}, max_ulp: 2^28}
        - {dtypes: float64, classes: values, inputs: {x: -32 .. -4}, max_ulp: 2^63, max_abs: 2^-20, count: 384/48}
        - {dtypes: float64, classes: values, inputs: {x: ±(2^-24 .. 8)}, max_ulp: 2^48, count: 8192/768}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: values, inputs: {x: -8 .. -4}, count: 12}
    global_avg_pool: {tried: floating, native: float32, emulated: float16}
    global_max_pool:
      tried: floating
      native: float32
      emulated: float16
      faults:
      - dtypes: [float16, float32]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, count: 12}
    greater: {tried: [bool, real], native: [integer, float32, float64], emulated: float16}
    greater_equal: {tried: [bool, real], native: [integer, float32, float64], emulated: float16}
    group_norm:
      tried: floating
      emulated: [float16, float32, float64]
      faults:
      - dtypes: [float16, float32, float64]
        kind: exception
        reason: Raises on an empty input.
        where: {classes: empty}
      - kind: inaccurate
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {dtypes: float16, classes: offset, max_ulp: 128, count: 96/4}
        - {dtypes: float16, classes: offset, max_ulp: 32768, count: 96/4}
        - {dtypes: float32, classes: offset, max_ulp: 2^32, count: 128/4}
        - {dtypes: float64, classes: {cancelling: 192/4, extreme: 768/96, infinite: 768/96, ordered: all}, max_ulp: 2^35}
        - {dtypes: float64, classes: {constant: 192/4, exact: all, masked: 192/4, nan: all, spread: all}, max_ulp: 2^38}
        - {dtypes: float64, classes: {large: 192/4, sparse: all, zeros: 192/4}, max_ulp: 2^32}
        - {dtypes: float64, classes: [near one, outlier], max_ulp: 2^44}
        - {dtypes: float64, classes: [near one, negative], max_ulp: 2^51, max_abs: 2^-9, count: 4}
        - {dtypes: float64, classes: {negative: all, offset: 12, ordinary: all}, max_ulp: 2^48}
        - {dtypes: float64, classes: offset, max_ulp: 2^64}
      - kind: nan_made
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {dtypes: float32, classes: {large: 192/4, offset: 48/4}}
        - {dtypes: float64, classes: {cancelling: 192, large: 192/4}}
    hamming_window:
      tried: floating
      native: [float32, float64]
      emulated: [float16, bfloat16]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: The coefficients are float32.
        where: {classes: ordinary, max_ulp: 2^31}
    hann_window: {tried: floating, native: [float32, float64], emulated: [float16, bfloat16]}
    hardmax: {tried: floating, native: float32, emulated: float16}
    hardshrink:
      tried: real
      native: [integer, float16, float32, float64]
      reason: Every dtype passes through float32.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: int32, classes: values, inputs: {x: ±(2^24 .. 2^31)}, max_ulp: 2^33, count: 768}
        - {dtypes: int64, classes: values, inputs: {x: ±(2^24 .. 2^63)}, max_ulp: 2^65, count: 2048}
        - {dtypes: uint32, classes: values, inputs: {x: 2^24 .. 2^32}, max_ulp: 2^33, count: 512}
        - {dtypes: uint64, classes: values, inputs: {x: 2^24 .. 2^64}, max_ulp: 2^65, count: 2048}
        - {dtypes: float64, classes: values, params: lambd 0.5, inputs: {x: ±(0.5 .. 1)}, max_ulp: 2^63, count: 4}
        - {dtypes: float64, classes: values, params: lambd 0.5, inputs: {x: ±(0.5 .. 2^128)}, max_ulp: 2^29, count: 12288/768}
        - {dtypes: float64, classes: values, params: lambd 3.0, inputs: {x: ±(2 .. 2^128)}, max_ulp: 2^29, count: 4096/384}
        - {dtypes: float64, classes: values, params: lambd 3.0, inputs: {x: ±(2 .. 4)}, max_ulp: 2^63, count: 4}
      - dtypes: float64
        kind: wrong_infinity
        where: {classes: values, inputs: {x: ±(2^127 .. 2^1024)}, count: 2048/192}
    hardsigmoid: {tried: floating, native: float32, emulated: [float16, float64]}
    hardswish:
      tried: floating
      emulated: [float16, float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where: {classes: values, inputs: {x: [-4 .. -2^-26, 2^-25 .. 4]}, max_ulp: 2^45, count: 6144/512}
    instance_norm:
      tried: floating
      native: float32
      emulated: float16
      reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
      faults:
      - kind: nan_made
        where:
        - {dtypes: float16, classes: {infinite: 6, masked: 24}}
        - {dtypes: float32, classes: {extreme: 12, infinite: 6, masked: 24}}
      - dtypes: float32
        kind: wrong_infinity
        where: {classes: extreme, count: 12}
    interpolate_linear:
      tried: floating
      native: float32
      emulated: float16
      reason: Also blends along the unscaled axes, with weight 0, so NaN crosses into other channels and batches.
      faults:
      - dtypes: float32
        kind: inaccurate
        where:
        - {classes: {constant: 6, nan: 4, negative: 4}, max_ulp: 2}
        - {classes: ordinary, max_ulp: 16, count: 48/4}
      - dtypes: [float16, float32]
        kind: nan_made
        where: {classes: {infinite: 128, masked: 96/4, nan: 96/12}}
    interpolate_nearest: {tried: real, native: [int8, int32, uint8, float32], emulated: float16}
    isinf: {tried: all, native: floating}
    isnan: {tried: all, native: floating}
    isneginf: {tried: [bool, real], native: floating}
    isposinf: {tried: [bool, real], native: floating}
    layer_norm: {tried: floating, native: float16+}
    leaky_relu: {tried: floating, native: float32, emulated: [float16, float64]}
    less: {tried: [bool, real], native: [integer, float32, float64], emulated: float16}
    less_equal: {tried: [bool, real], native: [integer, float32, float64], emulated: float16}
    linear: {tried: floating, native: [float32, float64], emulated: float16}
    local_response_norm:
      tried: floating
      native: float32
      emulated: float16
      reason: A running sum adds and subtracts squares, so one large value spoils the later channels.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {extreme: 32, spread: 6144/4}, max_ulp: 32768}
        - {dtypes: float16, classes: spread, max_ulp: 128, count: 3072/4}
        - {dtypes: float32, classes: ordinary, max_ulp: 256, count: 2048/4}
        - {dtypes: float32, classes: spread, max_ulp: 2^20, count: 384/4}
        - {dtypes: float32, classes: spread, max_ulp: 2^28, count: 192/4}
      - kind: nan_made
        where:
        - {dtypes: float16, classes: {extreme: 64/16, infinite: 96, masked: 48/4, nan: 64/6, spread: 3072/4}}
        - {dtypes: float32, classes: {cancelling: 128, extreme: 128/32, infinite: 96, large: 128/4, masked: 48/4, nan: 64/6, spread: 128/4}}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: spread, count: 1024/4}
      - kind: wrong_infinity
        where:
        - {dtypes: float16, classes: {extreme: 24, spread: 128/4}}
        - {dtypes: float32, classes: spread, count: 48/4}
    log: {tried: all, native: [float32, float64], emulated: float16}
    log_softmax:
      tried: floating
      native: [float32, float64]
      emulated: float16
      faults:
      - dtypes: float64
        kind: nan_lost
        reason: The float64 kernel swallows NaN.
        where: {classes: nan}
    log_sum: {tried: floating, native: [float32, float64], emulated: float16}
    logical_and: {tried: all, native: bool}
    logical_not: {tried: all, native: bool}
    logical_or: {tried: all, native: bool}
    logical_xor: {tried: all, native: bool}
    logsumexp:
      tried: floating
      native: [float32, float64]
      emulated: [float16, bfloat16]
      reason: The maximum is not subtracted first.
      faults:
      - dtypes: bfloat16
        kind: inaccurate
        where: {classes: small, max_ulp: 16384, max_abs: 2^-20, count: 4}
      - dtypes: bfloat16
        kind: wrong_infinity
        where: {classes: {cancelling: 48/24, constant: 48/32, extreme: all, large: all, spread: 1536/24}}
    lp_pool1d: {tried: floating, native: float32, emulated: float16}
    masked_select: {tried: all, native: [bool, integer, float16+]}
    matmul:
      tried: numeric
      native: [int32, int64, uint32, uint64, float32, float64]
      emulated: float16
      faults:
      - dtypes: [uint32, uint64]
        kind: exception
        reason: Raises on an empty input.
        where: {classes: empty, inputs: {x.ndim: 2, x.size: 0}, count: 1/0}
    matrix_transpose: {tried: all, native: [bool, real]}
    matvec:
      tried: numeric
      native: [int32, int64, uint32, uint64, float32, float64]
      emulated: float16
      faults:
      - dtypes: [uint32, uint64]
        kind: exception
        reason: Raises on an empty input.
        where: {classes: empty, inputs: {x.ndim: 2, x.size: 0}, count: 1/0}
    max:
      tried: [bool, real]
      native: [bool, int8, int32, int64, uint8, float32, float64]
      emulated: float16
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The reduction skips NaN unless it comes first.
        link: https://github.com/microsoft/onnxruntime/issues/10514
        where: {classes: nan, count: 64/6}
    max_pool1d:
      tried: real
      native: [int8, uint8, float32, float64]
      emulated: float16
      faults:
      - kind: nan_lost
        reason: The maximum skips NaN.
        link: https://github.com/microsoft/onnxruntime/issues/24819
        where:
        - {dtypes: [float16, float32], classes: nan, count: 24}
        - {dtypes: float64, classes: nan, count: 8}
      - dtypes: float32
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: {infinite: 6, masked: 32}, params: size 3 stride 2 padding 1}
    max_pool2d:
      tried: real
      native: [int8, uint8, float32, float64]
      emulated: float16
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        link: https://github.com/microsoft/onnxruntime/issues/24819
        where: {classes: nan, count: 12}
      - dtypes: float32
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: masked, params: size 3 stride 2 padding 1, count: 48/4}
    maximum: {tried: [bool, real], native: [int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]}
    mean: {tried: [floating, complex], native: [float32, float64], emulated: float16}
    mean_n: {tried: floating, native: float32, emulated: float16}
    min:
      tried: [bool, real]
      native: [bool, int8, int32, int64, uint8, float32, float64]
      emulated: float16
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The reduction skips NaN unless it comes first.
        link: https://github.com/microsoft/onnxruntime/issues/10514
        where: {classes: nan, count: 64/6}
    minimum: {tried: [bool, real], native: [int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]}
    mish:
      tried: floating
      emulated: [float16, float32, float64]
      faults:
      - dtypes: float32
        kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where: {classes: values, inputs: {x: -128 .. -64}, max_ulp: 16384, count: 384/32}
      - dtypes: float64
        kind: inaccurate
        reason: Its softplus is a plain log(exp(x) + 1).
        where:
        - {classes: values, inputs: {x: -1024 .. -32}, max_ulp: 2^63, max_abs: 2^-20, count: 768/48}
        - {classes: values, inputs: {x: -64 .. -2}, max_ulp: 2^49, count: 1024/64}
    multiply: {tried: all, native: [integer, float32, float64], emulated: float16}
    negative: {tried: numeric, native: [signed, float32, float64], emulated: float16}
    nll_loss: {tried: floating, emulated: [float16, float32, float64]}
    nonzero: {tried: all, native: [bool, int32, int64, uint8, float32], emulated: float16}
    normalize: {tried: floating, native: [float32, float64], emulated: float16}
    one_hot: {tried: integer, native: int64}
    pad: {tried: all, native: [bool, int8, int32, int64, uint8, uint32, uint64, bfloat16, float32, float64], emulated: float16}
    pixel_shuffle: {tried: real, native: [int8, uint8, float32, float64], emulated: [int16, int32, int64, uint16, uint32, uint64, float16, bfloat16]}
    positive: {tried: numeric, native: real}
    pow:
      tried: numeric
      native: [int32, int64, float32, float64]
      emulated: float16
      faults:
      - kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {dtypes: int32, classes: {broadcast: 768, values: 3072/384}, inputs: {x: ±(2 .. 2^31), y: 2 .. 2^31}, max_ulp: 2^33}
        - {dtypes: int64, classes: {broadcast: 768, values: 3072/256}, inputs: {x: [-2^63 .. -1, 2 .. 2^63], y: 1 .. 2^63}, max_ulp: 2^65}
    prelu: {tried: real, native: float32, emulated: [int32, int64, uint32, float16, float64]}
    prod:
      tried: [bool, real]
      native: [int32, int64, float32, float64]
      emulated: float16
      faults:
      - kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {dtypes: int32, classes: spread, params: axis -1, max_ulp: 2^32, count: 4}
        - {dtypes: int64, classes: large, params: [axis -1, axis 0], max_ulp: 2, count: 4}
        - {dtypes: int64, classes: spread, params: [axis -1, axis 0], max_ulp: 2^64, count: 6}
    quantize: {native: [float16, float32], unsupported: bfloat16}
    reciprocal: {tried: all, native: [float32, float64], emulated: float16}
    relu: {tried: real, native: [int8, int32, float32, float64], emulated: [int64, float16]}
    remainder: {tried: real, native: [integer, float16, float32, float64]}
    rms_norm: {tried: floating, native: [float16, float32, float64]}
    round: {tried: numeric, native: [float16, float32, float64]}
    scatter_add: {tried: numeric, native: [integer, float32, float64]}
    scatter_max:
      tried: real
      native: [integer, float16, float32, float64]
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, count: 8}
    selu:
      tried: floating
      native: float32
      emulated: [float16, float64]
      faults:
      - dtypes: float32
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: values, inputs: {x: -0.25 .. -2^-21}, max_ulp: 2^19, count: 384/24}
        - {classes: values, inputs: {x: -2^-21 .. -2^-126}, max_ulp: 2^31, max_abs: 2^-20, count: 512/32}
      - dtypes: float64
        kind: inaccurate
        reason: exp(x) - 1 stands in for expm1.
        where:
        - {classes: values, inputs: {x: -0.25 .. -2^-50}, max_ulp: 2^49, count: 384/24}
        - {classes: values, inputs: {x: -2^-49 .. -2^-1022}, max_ulp: 2^63, max_abs: 2^-20, count: 1536/96}
    sigmoid:
      tried: all
      emulated: float16
      support: {dtypes: [float32, float64], notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: The approximation is 0 from about -16 down.
        link: https://github.com/microsoft/onnxruntime/issues/22557
        where:
        - {dtypes: float16, classes: values, inputs: {x: -16 .. -8}, max_ulp: 2, count: 16}
        - {dtypes: float32, classes: values, inputs: {x: -128 .. -8}, max_ulp: 2^31, max_abs: 2^-20, count: 6144/384}
        - {dtypes: float32, classes: values, inputs: {x: -32 .. -2}, max_ulp: 2^20, count: 4096/256}
        - {dtypes: float64, classes: values, inputs: {x: -1024 .. -32}, max_ulp: 2^63, max_abs: 2^-20, count: 768/64}
        - {dtypes: float64, classes: values, inputs: {x: -64 .. -1}, max_ulp: 2^48, count: 1536/96}
    sign:
      tried: all
      native: [integer, float16+]
      faults:
      - kind: nan_lost
        reason: NaN gives 0.
        where:
        - {dtypes: float16, classes: values, inputs: {x: nan}, count: 2048/128}
        - {dtypes: bfloat16, classes: values, inputs: {x: nan}, count: 256/16}
    silu:
      tried: [floating, complex]
      emulated: [float16, float32, float64]
      reason: The approximation is 0 from about -16 down.
      link: https://github.com/microsoft/onnxruntime/issues/22557
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: values, inputs: {x: -32 .. -8}, max_ulp: 32, count: 768/48}
        - {dtypes: float32, classes: values, inputs: {x: -128 .. -8}, max_ulp: 2^31, max_abs: 2^-17, count: 6144/384}
        - {dtypes: float32, classes: values, inputs: {x: -32 .. -2}, max_ulp: 2^20, count: 4096/256}
        - {dtypes: float64, classes: values, inputs: {x: -1024 .. -32}, max_ulp: 2^63, max_abs: 2^-20, count: 768/64}
        - {dtypes: float64, classes: values, inputs: {x: -64 .. -1}, max_ulp: 2^49, count: 1536/96}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: values, inputs: {x: -32 .. -16}, count: 128/6}
    sin:
      tried: all
      native: [float32, float64]
      emulated: float16
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: The reduction of the argument loses the results near the roots.
        where:
        - {classes: values, inputs: {x: ±(2 .. 16)}, max_ulp: 2^18, count: 768}
        - {classes: values, inputs: {x: ±(2 .. 16)}, max_ulp: 2^63, max_abs: 2^-20, count: 24}
    sinh: {tried: all, native: float32, emulated: float16}
    softmax: {tried: floating, native: [float32, float64], emulated: float16}
    softplus:
      tried: floating
      native: float32
      emulated: [float16, float64]
      reason: A plain log(exp(x) + 1).
      faults:
      - dtypes: float64
        kind: inaccurate
        where:
        - {classes: values, params: beta 1.0, inputs: {x: -1024 .. -32}, max_ulp: 2^63, max_abs: 2^-20, count: 768/64}
        - {classes: values, params: beta 1.0, inputs: {x: [-64 .. -2, 2 .. 4]}, max_ulp: 2^48, count: 1024/96}
      - dtypes: float64
        kind: wrong_infinity
        where: {classes: values, params: beta 1.0, inputs: {x: 512 .. 2^1024}, count: 2048/128}
    softshrink:
      tried: floating
      native: [float16, float32, float64]
      reason: Every dtype passes through float32.
      faults:
      - dtypes: float64
        kind: inaccurate
        where:
        - {classes: values, params: lambd 0.5, inputs: {x: ±(0.5 .. 1)}, max_ulp: 2^63, max_abs: 2^-20, count: 4}
        - {classes: values, params: lambd 0.5, inputs: {x: ±(0.5 .. 2^128)}, max_ulp: 2^37, count: 12288/768}
        - {classes: values, params: lambd 3.0, inputs: {x: ±(2 .. 2^128)}, max_ulp: 2^38, count: 4096/384}
        - {classes: values, params: lambd 3.0, inputs: {x: ±(2 .. 4)}, max_ulp: 2^63, max_abs: 2^-20, count: 4}
      - dtypes: float64
        kind: wrong_infinity
        where: {classes: values, inputs: {x: ±(2^127 .. 2^1024)}, count: 2048/192}
    softsign: {tried: floating, native: float32, emulated: [float16, float64]}
    sqrt: {tried: all, native: [float32, float64], emulated: float16}
    subtract: {tried: numeric, native: [integer, float32, float64], emulated: float16}
    sum:
      tried: all
      native: [int32, int64, float32, float64]
      emulated: float16
      faults:
      - dtypes: int64
        kind: inaccurate
        reason: int64 passes through float64, and loses bits above 2^53.
        where:
        - {classes: {large: all, spread: 16}, params: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis 0 keepdims False, axis 1 keepdims False], max_ulp: 1024}
        - {classes: [large, spread], params: axis -1 keepdims True, max_ulp: 128}
        - {classes: large, params: axis None keepdims False, max_ulp: 4}
        - {classes: spread, params: ['axis (0, 1, 2) keepdims False', axis 0 keepdims False, axis 1 keepdims False], max_ulp: 8192, count: 32}
    sum_of_squares: {tried: floating, native: [float32, float64], emulated: float16}
    swiglu: {tried: floating}
    take: {tried: all, native: [bool, integer, float16+]}
    take_along_axis: {tried: all, native: [bool, integer, float16+]}
    tan: {tried: all, native: float32, emulated: float16}
    tanh:
      tried: all
      native: float64
      emulated: float16
      support: {dtypes: float32, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where:
        - {dtypes: float32, classes: values, inputs: {x: ±(2^-127 .. 2^-121)}, max_ulp: 128, count: 64}
        - {dtypes: float64, classes: values, inputs: {x: -32 .. -16}, max_ulp: 8, count: 4}
    threshold: {tried: real, native: float32, emulated: [float16, float64]}
    tile: {tried: all, native: [bool, integer, float32, float64], emulated: float16}
    topk: {tried: real, native: [signed, uint8, float32, float64], emulated: float16}
    tril: {tried: all, native: [bool, int32, int64, float32, float64], emulated: float16}
    triu: {tried: all, native: [bool, int32, int64, float32, float64], emulated: float16}
    unique_values: {tried: [bool, real], native: [int8, int64, bfloat16, float32, float64], emulated: float16}
    vector_norm: {tried: [floating, complex], native: [float32, float64], emulated: float16}
    where: {tried: all, native: [int8, int32, int64, uint8, uint32, float32, float64], emulated: float16}
  paddle:cpu:
    abs: {tried: all, native: [int32, int64, float32, float64, complex]}
    acos:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      reason: With an integer input, out= is left unwritten.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: signed, classes: out, inputs: {x: [0, ±1]}, max_ulp: 2^31, count: 4}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1]}, max_ulp: 2^31, count: 4}
      - kind: nan_lost
        where:
        - {dtypes: int8, classes: out, inputs: {x: ±(2 .. 128)}, count: 96}
        - {dtypes: int16, classes: out, inputs: {x: ±(2 .. 32768)}, count: 96}
        - {dtypes: int32, classes: out, inputs: {x: ±(2 .. 2^31)}, count: 96}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -2, 2 .. 2^63]}, count: 96}
        - {dtypes: uint8, classes: out, inputs: {x: 2 .. 256}, count: 64}
    acosh:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      reason: With an integer input, out= is left unwritten.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: int8, classes: out, inputs: {x: 1 .. 128}, max_ulp: 2^31, count: 48}
        - {dtypes: int16, classes: out, inputs: {x: 1 .. 32768}, max_ulp: 2^31, count: 48}
        - {dtypes: int32, classes: out, inputs: {x: 1 .. 2^31}, max_ulp: 2^31, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: 1 .. 2^63}, max_ulp: 2^31, count: 64}
        - {dtypes: uint8, classes: out, inputs: {x: 1 .. 256}, max_ulp: 2^31, count: 64}
      - kind: nan_lost
        where:
        - {dtypes: int8, classes: out, inputs: {x: [-128 .. -1, 0]}, count: 32}
        - {dtypes: int16, classes: out, inputs: {x: [-32768 .. -1, 0]}, count: 48}
        - {dtypes: int32, classes: out, inputs: {x: [-2^31 .. -1, 0]}, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0]}, count: 48}
        - {dtypes: uint8, classes: out, inputs: {x: 0}, count: 4}
    adaptive_avg_pool1d: {tried: floating, native: [float16, float32, float64]}
    adaptive_max_pool1d:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: {cancelling: 16, extreme: 12}, max_ulp: 2^63}
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, count: 16}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: {infinite: 6, masked: 48/4}}
    add:
      tried: all
      native: [bool, signed, uint8, float32, float64, complex]
      faults:
      - dtypes: int64
        kind: inaccurate
        reason: An operation with a Python scalar goes through float64.
        where: {classes: scalar, inputs: {x: [0, ±(1 .. 2^63)], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^65, count: 384}
      - dtypes: complex
        kind: nan_made
        reason: Computed as a complex scale and shift, which spreads an infinity to the other part.
        where: {classes: scalar, inputs: {x: [-4 .. -2, 0.5 .. 2, inf, nan], y: [-4 .. -2, 0.5 .. 2, inf, nan]}, count: 24}
    add_n: {tried: numeric, native: [int32, int64, float16+, complex]}
    addmm: {tried: numeric, native: [float32, float64]}
    all: {tried: all, native: [bool, int32, int64, float32, float64, complex]}
    angle: {tried: [floating, complex], native: [float32, float64, complex]}
    any: {tried: all, native: [bool, int32, int64, float32, float64, complex]}
    arange:
      tried: real
      native: [int32, int64, float32, float64]
      faults:
      - dtypes: float32
        kind: inaccurate
        reason: Adds the step again and again, so its error builds up.
        where: {classes: ordinary, params: start 0.5 stop 600 step 0.10000000149011612, max_ulp: 1024}
    argmax: {tried: [bool, real], native: [int16, int32, int64, uint8, float32, float64]}
    argmin: {tried: [bool, real], native: [int16, int32, int64, uint8, float32, float64]}
    argsort: {tried: [bool, real], native: [int16, int32, int64, uint8, float16+]}
    asin: {tried: all, native: [signed, uint8, float32, float64, complex]}
    asinh: {tried: all, native: [signed, uint8, float32, float64, complex]}
    astype:
      native: [bool, signed, uint8, float8, float16, bfloat16, float32, complex]
      support:
      - {dtypes: [uint16, uint32, uint64], refused: [{to bool: 3}]}
      - {dtypes: float64, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {dtypes: int32, classes: to bfloat16, inputs: {x: ±(2^26 .. 2^31)}, max_ulp: 1, count: 16}
        - {dtypes: int64, classes: to bfloat16, inputs: {x: ±(2^26 .. 2^63)}, max_ulp: 1, count: 32}
        - {dtypes: uint32, classes: to bfloat16, inputs: {x: 2^26 .. 2^31}, max_ulp: 1, count: 8}
        - {dtypes: uint64, classes: to bfloat16, inputs: {x: 2^26 .. 2^63}, max_ulp: 1, count: 16}
        - {dtypes: bfloat16, classes: to float16, inputs: {x: ±(2^-89 .. 2^-82)}, max_ulp: 128, count: 2048/128}
        - {dtypes: bfloat16, classes: to float16, inputs: {x: ±(2^-83 .. 2^-77)}, max_ulp: 4096, max_abs: 2^-11, count: 1536/96}
        - {dtypes: float32, classes: to float16, inputs: {x: ±(2^-89 .. 2^-82)}, max_ulp: 128, count: 64/4}
        - {dtypes: [float32, float64], classes: to float16, inputs: {x: ±(2^-83 .. 2^-77)}, max_ulp: 2048, max_abs: 2^-11, count: 48/4}
        - {dtypes: float64, classes: {to bfloat16: 24, to float8_e4m3fn: 48/4, to float8_e5m2: 48/4}, inputs: {x: [±(2^-133 .. 2^-132), ±(2^-16 .. 2^-12), ±(2^-9 .. 2^-8), ±(0.5 .. 1024)]}, max_ulp: 1}
        - {dtypes: float64, classes: to float16, inputs: {x: [±(2^-89 .. 2^-82), ±(2^-24 .. 2^-12), ±(0.5 .. 4096)]}, max_ulp: 128, count: 96/8}
      - kind: nan_lost
        reason: NaN becomes 448 in float8_e4m3fn.
        where:
        - {dtypes: e5m2, classes: to float8_e4m3fn, inputs: {x: nan}, count: 6}
        - {dtypes: float16, classes: to float8_e4m3fn, inputs: {x: nan}, count: 2048/128}
        - {dtypes: bfloat16, classes: to float8_e4m3fn, inputs: {x: nan}, count: 256/16}
        - {dtypes: [float32, float64, complex], classes: to float8_e4m3fn, inputs: {x: nan}, count: 4}
      - dtypes: float64
        kind: subnormals_flushed
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: to float16, inputs: {x: ±(2^-25 .. 2^-24)}, count: 4}
        - {classes: to float8_e4m3fn, inputs: {x: ±(2^-10 .. 2^-9)}, count: 4}
        - {classes: to float8_e5m2, inputs: {x: ±(2^-17 .. 2^-16)}, count: 4}
      - kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {dtypes: int32, classes: to float8_e5m2, inputs: {x: ±(65536 .. 2^31)}, count: 1536}
        - {dtypes: int64, classes: to float8_e5m2, inputs: {x: ±(65536 .. 2^63)}, count: 3072}
        - {dtypes: uint32, classes: to float8_e5m2, inputs: {x: 65536 .. 2^32}, count: 1536}
        - {dtypes: uint64, classes: to float8_e5m2, inputs: {x: 65536 .. 2^64}, count: 2048}
        - {dtypes: float16, classes: to float8_e5m2, inputs: {x: ±inf}, count: 4}
        - {dtypes: bfloat16, classes: to float8_e5m2, inputs: {x: [±(65536 .. 2^128), ±inf]}, count: 32768/2048}
        - {dtypes: float32, classes: to float8_e5m2, inputs: {x: [±(65536 .. 2^128), ±inf]}, count: 1024/128}
        - {dtypes: float64, classes: to float8_e5m2, inputs: {x: ±(32768 .. inf)}, count: 3072/256}
        - {dtypes: complex64, classes: to float8_e5m2, inputs: {x: [2^65 .. 2^66, inf]}, count: 4}
        - {dtypes: complex128, classes: to float8_e5m2, inputs: {x: [2^513 .. 2^514, inf]}, count: 4}
    atan: {tried: all, native: [signed, uint8, float32, float64, complex]}
    atan2:
      tried: [bool, real]
      native: [int32, int64, float16, float32, float64]
      faults:
      - kind: inaccurate
        reason: Integers give float64, to the precision of float32.
        where:
        - {dtypes: int32, classes: {broadcast: 2048, layout: 384, trap: all, values: 6144/1536}, inputs: {x: [0, ±(1 .. 2^31)], y: [0, ±(1 .. 2^31)]}, max_ulp: 2^31}
        - {dtypes: int64, classes: {broadcast: 3072, layout: 384, trap: all, values: 8192/1536}, inputs: {x: [0, ±(1 .. 2^63)], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^31}
    atanh:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      reason: With an integer input, out= is left unwritten.
      faults:
      - dtypes: [signed, uint8]
        kind: inaccurate
        where: {classes: out, inputs: {x: 0}, max_ulp: 2^31, count: 4}
      - kind: nan_lost
        where:
        - {dtypes: int8, classes: out, inputs: {x: ±(2 .. 128)}, count: 96}
        - {dtypes: int16, classes: out, inputs: {x: ±(2 .. 32768)}, count: 96}
        - {dtypes: int32, classes: out, inputs: {x: ±(2 .. 2^31)}, count: 96}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -2, 2 .. 2^63]}, count: 96}
        - {dtypes: uint8, classes: out, inputs: {x: 2 .. 256}, count: 64}
      - kind: wrong_infinity
        where:
        - {dtypes: signed, classes: out, inputs: {x: ±1}, count: 4}
        - {dtypes: uint8, classes: out, inputs: {x: 1}, count: 4}
    attention:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {dtypes: float32, classes: {cancelling: 64, extreme: 64/4, large: 64/4, spread: 192}, params: causal True scale 0.25, max_ulp: 2^32}
        - {dtypes: float32, classes: {exact: 24, outlier: 96/8}, params: causal True scale 0.25, max_ulp: 2^29, max_abs: 2^-20}
        - {dtypes: float32, classes: outlier, params: causal True scale 0.25, max_ulp: 16384, count: 6}
        - {dtypes: float64, classes: {cancelling: 64, extreme: 64/4, large: 64/4, offset: 16, spread: 256}, params: causal True scale 0.25, max_ulp: 2^64}
        - {dtypes: float64, classes: {exact: 24, outlier: 96/12}, params: causal True scale 0.25, max_ulp: 2^64, max_abs: 2^-20}
        - {dtypes: float64, classes: offset, params: causal True scale 0.25, max_ulp: 2^46, count: 4}
        - {dtypes: float64, classes: outlier, params: causal True scale 0.25, max_ulp: 2^43, count: 16}
        - {dtypes: float64, classes: spread, params: causal True scale 0.25, max_ulp: 2^49, count: 4}
    attention_additive_mask: {tried: floating, native: [float32, float64]}
    attention_boolean_mask:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {dtypes: float32, classes: {exact: 16, outlier: 96/16}, max_ulp: 2^30, max_abs: 2^-20}
        - {dtypes: float32, classes: extreme, max_ulp: 2^32, count: 64/4}
        - {dtypes: float64, classes: {exact: 16, outlier: 96/16}, max_ulp: 2^64, max_abs: 2^-20}
        - {dtypes: float64, classes: extreme, max_ulp: 2^64, count: 64/4}
        - {dtypes: float64, classes: outlier, max_ulp: 2^28, count: 4}
    avg_pool1d: {tried: floating, native: [float16, float32, float64]}
    avg_pool2d: {tried: floating, native: [float16, float32, float64]}
    bartlett_window: {tried: floating, native: [float32, float64]}
    batch_norm: {tried: floating, native: [float32, float64]}
    binary_cross_entropy:
      tried: floating
      support: {dtypes: [float32, float64], refused: [mixed float16+]}
      faults:
      - kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {dtypes: float32, classes: {layout: 4, values: 192/8}, inputs: {target: [0, 2^-149 .. 2^-29], x: 2^-123 .. 2^-21}, max_ulp: 2^30, max_abs: 2^-20}
        - {dtypes: float32, classes: layout, inputs: {target: 2^-9 .. 2^-8, x: 2^-9 .. 2^-8}, max_ulp: 16, count: 4}
        - {dtypes: float32, classes: values, inputs: {target: [0, 2^-149 .. 2^-7], x: 2^-113 .. 2^-4}, max_ulp: 2^20, count: 128/24}
        - {dtypes: float64, classes: {layout: 4, values: 48/4}, inputs: {target: [0 .. 2^-345, 2^-149 .. 2^-106], x: 2^-979 .. 2^-72}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: values, inputs: {target: [0 .. 2^-305, 2^-108 .. 2^-84, 2^-33 .. 2^-32], x: [2^-766 .. 2^-305, 2^-108 .. 2^-41]}, max_ulp: 2^48, count: 16}
    binary_cross_entropy_with_logits:
      tried: floating
      support: {dtypes: [float32, float64], refused: [mixed float16+]}
      faults:
      - kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {dtypes: float32, classes: layout, inputs: {target: [0, 0.5 .. 1], x: [-64 .. -32, 32 .. 256]}, max_ulp: 2^29, max_abs: 2^-15, count: 4}
        - {dtypes: float32, classes: {layout: 12, values: 1024/128}, inputs: {target: [0, 2^-148 .. 2^-4, 0.5 .. 1], x: [-32 .. -2, 2 .. 2^128]}, max_ulp: 2^19}
        - {dtypes: float32, classes: values, inputs: {target: [0, 2^-127 .. 2^-40, 0.5 .. 1], x: [-128 .. -8, 8 .. 512, 2^127 .. 2^128]}, max_ulp: 2^31, count: 384/24}
        - {dtypes: float64, classes: layout, inputs: {target: [0 .. 2^-1023, 0.5 .. 1], x: [-16 .. -2, 2 .. 4, 2^859 .. 2^860]}, max_ulp: 2^20, count: 12}
        - {dtypes: float64, classes: layout, inputs: {target: 0 .. 2^-1051, x: -128 .. -64}, max_ulp: 2^63, max_abs: 2^-20, count: 4}
        - {dtypes: float64, classes: values, inputs: {target: [0 .. 2^-79, 2^-15 .. 2^-4, 0.5 .. 1], x: [-32 .. -2, 2 .. 2048, 2^57 .. 2^58, 2^156 .. 2^1024]}, max_ulp: 2^40, count: 384/64}
        - {dtypes: float64, classes: values, inputs: {target: [0 .. 2^-512, 2^-79 .. 2^-65, 0.5 .. 1], x: [-512 .. -32, 32 .. 1024, 2^1023 .. 2^1024]}, max_ulp: 2^63, count: 96/4}
    bincount: {tried: integer, native: [int32, int64]}
    bitwise_and:
      tried: [bool, integer]
      native: [bool, signed, uint8]
      faults:
      - kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {dtypes: bool, classes: out, inputs: {x: [0, 1], y: [0, 1]}, max_ulp: 1, count: 4}
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)], y: [0, ±(1 .. 128)]}, max_ulp: 256, count: 256}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)], y: [0, ±(1 .. 32768)]}, max_ulp: 65536}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)], y: [0, ±(1 .. 2^31)]}, max_ulp: 2^32}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^64}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256, count: 256}
    bitwise_invert:
      tried: [bool, integer]
      native: [bool, signed, uint8]
      faults:
      - kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {dtypes: bool, classes: out, inputs: {x: 1}, max_ulp: 1, count: 4}
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)]}, max_ulp: 256, count: 96}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)]}, max_ulp: 65536, count: 96}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^64, count: 96}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256]}, max_ulp: 256, count: 64}
    bitwise_left_shift:
      tried: integer
      native: [signed, uint8]
      faults:
      - kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)], y: [0, 1 .. 128]}, max_ulp: 256, count: 192}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)], y: [0, 1 .. 32768]}, max_ulp: 65536, count: 256}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)], y: [0, 1 .. 2^31]}, max_ulp: 2^32, count: 256}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [0, 1 .. 2^63]}, max_ulp: 2^64, count: 256}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256, count: 256}
    bitwise_or:
      tried: [bool, integer]
      native: [bool, signed, uint8]
      faults:
      - kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {dtypes: bool, classes: out, inputs: {x: 0, y: 0}, max_ulp: 1, count: 4}
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)], y: [0, ±(1 .. 128)]}, max_ulp: 256, count: 256}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)], y: [0, ±(1 .. 32768)]}, max_ulp: 65536}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)], y: [0, ±(1 .. 2^31)]}, max_ulp: 2^32}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^64}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256, count: 256}
    bitwise_right_shift:
      tried: integer
      native: [signed, uint8]
      faults:
      - kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)], y: [0, 1 .. 128]}, max_ulp: 256, count: 192}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)], y: [0, 1 .. 32768]}, max_ulp: 65536, count: 256}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)], y: [0, 1 .. 2^31]}, max_ulp: 2^32, count: 256}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [0, 1 .. 2^63]}, max_ulp: 2^63, count: 256}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256, count: 256}
    bitwise_xor:
      tried: [bool, integer]
      native: [bool, signed, uint8]
      faults:
      - kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {dtypes: bool, classes: out, inputs: {x: [0, 1], y: [0, 1]}, max_ulp: 1, count: 4}
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)], y: [0, ±(1 .. 128)]}, max_ulp: 256, count: 256}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)], y: [0, ±(1 .. 32768)]}, max_ulp: 65536}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)], y: [0, ±(1 .. 2^31)]}, max_ulp: 2^32}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^64}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256, count: 256}
    blackman_window: {tried: floating, native: [float32, float64]}
    bmm:
      tried: numeric
      native: [float32, float64]
      reason: With an inner size of 0, the result is uninitialised memory.
      faults:
      - dtypes: [float32, float64]
        kind: inaccurate
        intermittent: true
        where: {classes: empty}
      - dtypes: [float32, float64]
        kind: nan_made
        intermittent: true
        where: {classes: empty}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        intermittent: true
        where: {classes: empty}
    ceil: {tried: real, native: [signed, uint8, float16+]}
    celu:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {dtypes: float32, classes: layout, params: alpha 1.0, inputs: {x: -2^-5 .. -2^-7}, max_ulp: 128, count: 4}
        - {dtypes: float32, classes: values, params: alpha 1.0, inputs: {x: -0.25 .. -2^-21}, max_ulp: 2^19, count: 384/24}
        - {dtypes: float32, classes: values, params: alpha 1.0, inputs: {x: -2^-21 .. -2^-126}, max_ulp: 2^30, max_abs: 2^-20, count: 512/48}
        - {dtypes: float32, classes: values, params: alpha 1.5, inputs: {x: -0.25 .. -2^-22}, max_ulp: 2^19, count: 384/24}
        - {dtypes: float32, classes: values, params: alpha 1.5, inputs: {x: -2^-20 .. -2^-126}, max_ulp: 2^30, max_abs: 2^-20, count: 512/32}
        - {dtypes: float64, classes: layout, params: alpha 1.0, inputs: {x: -2^-5 .. -2^-7}, max_ulp: 64, count: 4}
        - {dtypes: float64, classes: {layout: 12, values: 1536/128}, params: alpha 1.0, inputs: {x: -2^-50 .. -2^-1022}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: values, params: alpha 1.0, inputs: {x: -0.125 .. -2^-53}, max_ulp: 2^48, count: 256/16}
        - {dtypes: float64, classes: values, params: alpha 1.5, inputs: {x: -0.125 .. -2^-50}, max_ulp: 2^48, count: 256/16}
        - {dtypes: float64, classes: values, params: alpha 1.5, inputs: {x: -2^-49 .. -2^-1022}, max_ulp: 2^63, max_abs: 2^-20, count: 1536/96}
    clip:
      tried: real
      native: [int32, int64, float32, float64]
      faults:
      - kind: exception
        reason: An absent bound defaults to a finite value, and a greater lower bound is refused.
        where:
        - {dtypes: [int32, int64], classes: broadcast, inputs: {x.ndim: 1, x.size: 128 .. 256}, count: 4}
        - {dtypes: int32, classes: scalar, inputs: {min: 2^30 .. 2^31, x.ndim: 1, x.size: 128 .. 256}, count: 1}
        - {dtypes: int64, classes: scalar, inputs: {min: 2^63, x.ndim: 1, x.size: 128 .. 256}, count: 1}
        - {dtypes: [float32, float64], classes: broadcast, inputs: {x.ndim: 1, x.size: 128 .. 256}, count: 4/2}
        - {dtypes: [float32, float64], classes: scalar, inputs: {min: inf, x.ndim: 1, x.size: 128 .. 256}, count: 1/0}
      - kind: inaccurate
        reason: An absent bound defaults to a finite value, which is then applied.
        where:
        - {dtypes: int32, classes: {broadcast: 24, scalar: 16}, inputs: {min: [-2^31 .. -2^30, -8 .. -1, 0, 1 .. 32, 256 .. 512, 2^24 .. 2^25], x: 2^30 .. 2^31}, max_ulp: 256}
        - {dtypes: int64, classes: [broadcast, scalar], inputs: {min: [-2^63, -8 .. -1, 0, 1 .. 512, 2^24 .. 2^25, 2^53], x: 2^63}, max_ulp: 2^40, count: 24}
      - kind: wrong_infinity
        reason: An absent bound defaults to a finite value, which is then applied.
        where:
        - {dtypes: float32, classes: [broadcast, scalar], inputs: {max: [-4 .. -1, 0, 2^-149, 0.5 .. 1, 2 .. 4, 65536 .. 2^19, ±(2^127 .. 2^128), inf], min: [-inf, -4 .. -0.5, 0, 2^-149, 2^-30, 2^-4 .. 4, 65536 .. 2^19, ±(2^127 .. 2^128)], x: ±inf}, count: 24}
        - {dtypes: float64, classes: [broadcast, scalar], inputs: {max: [-2^1024 .. -2^1023, -4 .. -1, 0 .. 2^-1074, 0.5 .. 1, 2 .. 4, 65536 .. 2^19, 2^996 .. inf], min: [-inf .. -2^1023, -4 .. -0.5, 0 .. 2^-996, 2^-30, 2^-4 .. 2^19, 2^996 .. 2^997, 2^1023 .. 2^1024], x: ±inf}, count: 24}
    complex:
      support: {dtypes: [float32, float64], refused: [mixed float32, mixed float64]}
    concat: {tried: all, native: [bool, signed, uint8, floating, complex]}
    conj: {tried: numeric, native: [int32, int64, float32, float64, complex]}
    conv1d: {tried: floating, native: [float32, float64]}
    conv2d: {tried: floating, native: [float32, float64]}
    copysign:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: int64
        kind: inaccurate
        reason: Integers pass through floating point.
        where: {classes: {broadcast: 384, inplace: 12, layout: 12, scalar: 64, values: 768/96}, inputs: {x: ±(2^53 .. 2^63), y: [0, ±(1 .. 2^63)]}, max_ulp: 2^65}
    cos:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      faults:
      - kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^32, count: 96}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256]}, max_ulp: 2^32, count: 64}
    cosh:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      reason: With an integer input, out= is left unwritten.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)]}, max_ulp: 2^31, count: 64}
        - {dtypes: signed, classes: out, inputs: {x: ±(4 .. 8)}, max_ulp: 2^19, count: 4}
        - {dtypes: int16, classes: out, inputs: {x: [-16 .. -1, 0, 1 .. 64]}, max_ulp: 2^29, count: 32}
        - {dtypes: int32, classes: out, inputs: {x: [-64 .. -1, 0, 1 .. 128]}, max_ulp: 2^31, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: [-128 .. -1, 0, 1 .. 16]}, max_ulp: 2^31, count: 48}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 128]}, max_ulp: 2^31, count: 24}
        - {dtypes: uint8, classes: out, inputs: {x: 4 .. 8}, max_ulp: 2^19, count: 4}
      - kind: wrong_infinity
        where:
        - {dtypes: int8, classes: out, inputs: {x: ±(64 .. 128)}, count: 12}
        - {dtypes: int16, classes: out, inputs: {x: [-32768 .. -64, 128 .. 32768]}, count: 64}
        - {dtypes: int32, classes: out, inputs: {x: ±(64 .. 2^31)}, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -64, 128 .. 2^63]}, count: 64}
        - {dtypes: uint8, classes: out, inputs: {x: 64 .. 256}, count: 48}
    cosine_similarity:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Squares overflow and underflow.
        where:
        - {dtypes: float32, classes: cancelling, max_ulp: 2^27, count: 24}
        - {dtypes: float32, classes: {extreme: 4, large: all}, max_ulp: 2^30}
        - {dtypes: float64, classes: {cancelling: 24, extreme: 4, large: all}, max_ulp: 2^63}
    count_nonzero:
      native: [bool, signed, uint8, floating, complex]
      support: {dtypes: [uint16, uint32, uint64], refused: [{layout: 21}]}
    cross: {tried: numeric, native: [int32, int64, float32, float64, complex]}
    cross_entropy:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {dtypes: float32, classes: {cancelling: 4, large: 4, spread: 48/4}, max_ulp: 2^30}
        - {dtypes: float32, classes: outlier, max_ulp: 2^23, count: 48/12}
        - {dtypes: float64, classes: [cancelling, large], max_ulp: 2^62, count: 4}
        - {dtypes: float64, classes: outlier, max_ulp: 2^52, count: 48/12}
        - {dtypes: float64, classes: spread, params: reduction none ignore_index -100, max_ulp: 2^57}
      - dtypes: float32
        kind: nan_lost
        reason: The floor on the logits swallows NaN.
        where: {classes: nan, params: reduction none ignore_index -100, count: 4}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where: {classes: {extreme: 4, masked: 6}, params: reduction none ignore_index -100}
    cummax: {tried: [bool, real], native: [int32, int64, float32, float64]}
    cummin: {tried: [bool, real], native: [int32, int64, float32, float64]}
    cumulative_prod: {tried: [bool, real], native: [int32, int64, float32, float64]}
    cumulative_sum: {tried: all, native: [signed, uint8, float32, float64, complex]}
    deg2rad:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - kind: inaccurate
        reason: The input is not promoted to a float, and nor is the arithmetic.
        where:
        - {dtypes: bool, classes: [layout, values], inputs: {x: 1}, max_ulp: 2^26, count: 4}
        - {dtypes: int8, classes: {layout: 96, values: 256}, inputs: {x: ±(1 .. 128)}, max_ulp: 2^31}
        - {dtypes: int16, classes: {layout: 96, values: all}, inputs: {x: ±(1 .. 32768)}, max_ulp: 2^31}
        - {dtypes: uint8, classes: {layout: 64, values: 256}, inputs: {x: 1 .. 256}, max_ulp: 2^31}
      - dtypes: [bool, int8, int16, uint8]
        kind: wrong_dtype
        reason: The input is not promoted to a float.
    diff: {tried: numeric, native: [int16, int32, int64, bfloat16, float32, float64, complex]}
    digamma: {tried: [bool, real], native: [signed, uint8, float32, float64]}
    divide:
      tried: all
      native: [bool, signed, uint8, float32, float64, complex]
      faults:
      - dtypes: bool
        kind: exception
        reason: The input is not promoted to a float.
        where:
        - {classes: broadcast, inputs: {x.ndim: 1 .. 2, x.size: [1, 32 .. 256]}, count: 6/5}
        - {classes: [layout, out]}
        - {classes: scalar, inputs: {x: [0, 1], x.ndim: 1, x.size: 128 .. 256, y: 0, y.ndim: 1, y.size: 128 .. 256}, count: 3/1}
        - {classes: values, inputs: {x.ndim: 1, x.size: 2 .. 2^17}, count: 23/7}
      - dtypes: bool
        kind: nan_lost
        reason: The input is not promoted to a float, and nor is the arithmetic.
        where: {classes: broadcast, inputs: {x: 0, y: 0}, count: 4}
      - dtypes: bool
        kind: wrong_dtype
        reason: The input is not promoted to a float.
        where:
        - {classes: broadcast, inputs: {x.ndim: 1 .. 2, x.size: 16 .. 256}, count: 3/2}
        - {classes: empty}
        - {classes: scalar, inputs: {x.ndim: 1, x.size: 128 .. 256, y: 1}, count: 1}
        - {classes: values, inputs: {x: 1, x.ndim: [0, 1], x.size: 1, y: 1}, count: 2/1}
      - dtypes: bool
        kind: wrong_infinity
        reason: The input is not promoted to a float, and nor is the arithmetic.
        where: {classes: broadcast, inputs: {x: 1, y: 0}, count: 4}
    dot: {tried: numeric, native: [int32, int64, float32, float64, complex]}
    einsum: {tried: numeric, native: [float32, float64, complex]}
    elu:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {dtypes: float32, classes: [inplace, layout], params: alpha 1.0, inputs: {x: -2^-5 .. -2^-7}, max_ulp: 128, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: -0.25 .. -2^-21}, max_ulp: 2^19, count: 384/24}
        - {dtypes: float32, classes: values, inputs: {x: -2^-21 .. -2^-126}, max_ulp: 2^31, max_abs: 2^-20, count: 512/48}
        - {dtypes: float64, classes: {inplace: 12, layout: 12, values: 1536/128}, inputs: {x: -2^-50 .. -2^-1022}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: [inplace, layout], params: alpha 1.0, inputs: {x: -2^-5 .. -2^-7}, max_ulp: 64, count: 4}
        - {dtypes: float64, classes: values, inputs: {x: -0.125 .. -2^-53}, max_ulp: 2^49, count: 256/16}
    equal:
      tried: all
      native: [bool, signed, uint8, float16, complex]
      support: {dtypes: [bfloat16, float32, float64], notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {dtypes: float16, classes: wide scalar, inputs: {x: [0, inf], y: [2^-30, 65536 .. 2^19]}, max_ulp: 1, count: 4}
        - {dtypes: bfloat16, classes: {broadcast: 64, layout: 24, mixed float32: 4, out: 12, scalar: 12, values: 1536/96}, inputs: {x: [-2^-43 .. -2^-133, 0, 2^-133 .. 2^-45], y: [-2^-43 .. -2^-133, 0, 2^-133 .. 2^-45]}, max_ulp: 1}
        - {dtypes: bfloat16, classes: mixed float64, inputs: {x: 2^-68 .. 2^-64, y: [2^-1022, 2^-104 .. 2^-103]}, max_ulp: 1, count: 4}
        - {dtypes: float32, classes: {broadcast: 24, mixed bfloat16: 4, scalar: 4, values: 512/32}, inputs: {x: [-2^-49 .. -2^-149, 0, 2^-149 .. 2^-28], y: [-2^-50 .. -2^-149, 0, 2^-149 .. 2^-29]}, max_ulp: 1}
        - {dtypes: float32, classes: mixed float64, inputs: {x: 2^-64, y: 2^-1022}, max_ulp: 1, count: 4}
        - {dtypes: float64, classes: {broadcast: 64, layout: 12, mixed bfloat16: 4, mixed float32: 4, out: 8, scalar: 24, values: 768/48}, inputs: {x: [-8 .. -2^-6, -2^-55 .. 2^-50, 2^-21 .. 2^-18, 2^-8 .. 4], y: [-8 .. -2^-6, -2^-58 .. 2^-58, 2^-20 .. 2^-18, 2^-8 .. 4]}, max_ulp: 1}
        - {dtypes: complex64, classes: {broadcast: 4, layout: 4, mixed bool: 4, out: 4, values: 12}, inputs: {x: [0, 2^-126 .. 2^-125, 2^-25 .. 2^-24, 2^-8 .. 16], y: [0, 2^-126 .. 2^-125, 2^-25 .. 2^-24, 2^-8 .. 16]}, max_ulp: 1}
        - {dtypes: complex128, classes: {broadcast: 4, layout: 4, mixed bool: 4, out: 4, values: 384/24}, inputs: {x: [0 .. 2^-1021, 2^-25 .. 64], y: [0 .. 2^-1021, 2^-25 .. 64]}, max_ulp: 1}
    erf:
      tried: [bool, real]
      native: [signed, uint8, float16, float64]
      support: {dtypes: float32, notes: subnormals flushed}
      faults:
      - dtypes: float32
        kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where: {classes: {inplace: 4, layout: 4, values: 32}, inputs: {x: ±(2^-127 .. 2^-125)}, max_ulp: 64}
    erfinv:
      tried: [bool, real]
      native: [signed, uint8]
      support: {dtypes: [float32, float64], notes: subnormals flushed}
      reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float32, classes: [inplace, layout], inputs: {x: [-2^-6 .. -2^-7, 2^-8 .. 2^-7]}, max_ulp: 128, count: 4}
        - {dtypes: float32, classes: {inplace: 4, layout: 4, values: 1024/96}, inputs: {x: ±(2^-126 .. 2^-21)}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: float32, classes: values, inputs: {x: [±(2^-21 .. 2^-5), 0.5 .. 1]}, max_ulp: 2^19, count: 384/24}
        - {dtypes: float64, classes: {inplace: 24, layout: 24, values: 3072/256}, inputs: {x: -2^-50 .. 2^-50}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: [inplace, layout], inputs: {x: [2^-9 .. 2^-8, 0.5 .. 1]}, max_ulp: 2^28, count: 4}
        - {dtypes: float64, classes: values, inputs: {x: [-2^-6 .. -2^-50, 2^-50 .. 2^-5, 0.5 .. 1]}, max_ulp: 2^48, count: 192/16}
      - kind: nan_lost
        where:
        - {dtypes: int8, classes: {layout: 96, values: 256}, inputs: {x: ±(2 .. 128)}}
        - {dtypes: int16, classes: {layout: 96, values: all}, inputs: {x: ±(2 .. 32768)}}
        - {dtypes: int32, classes: {layout: 96, values: 3072}, inputs: {x: ±(2 .. 2^31)}}
        - {dtypes: int64, classes: {layout: 96, values: 4096}, inputs: {x: ±(2 .. 2^63)}}
        - {dtypes: uint8, classes: {layout: 64, values: 256}, inputs: {x: 2 .. 256}}
        - {dtypes: float32, classes: {inplace: all, layout: 384, values: all}, inputs: {x: [±(1 .. 2^128), ±inf]}}
        - {dtypes: float64, classes: {inplace: 256, layout: 256, values: 12288/768}, inputs: {x: ±(1 .. inf)}}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        where: {classes: [inplace, layout, values], inputs: {x: 0.5 .. 1}, count: 4}
    exp:
      tried: all
      native: [int32, int64, float16, float32, float64, complex]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: The cast to float16 turns results near 4e-24 into up to 1e-4.
        where:
        - {classes: values, inputs: {x: -64 .. -32}, max_ulp: 128, count: 128/8}
        - {classes: values, inputs: {x: -64 .. -32}, max_ulp: 4096, max_abs: 2^-11, count: 128/8}
      - kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {dtypes: int32, classes: {layout: 16, out: 16, values: 1536}, inputs: {x: -2^31 .. -64}, max_ulp: 2^22, max_abs: 2^-20}
        - {dtypes: [int32, int64], classes: values, inputs: {x: -128 .. -64}, max_ulp: 2^20, count: 4}
        - {dtypes: int64, classes: {layout: 24, out: 24, values: 2048}, inputs: {x: -2^63 .. -64}, max_ulp: 2^22, max_abs: 2^-20}
        - {dtypes: float32, classes: {inplace: 6, layout: 6, out: 6, values: 6144/384}, inputs: {x: [-inf, -2^128 .. -64]}, max_ulp: 2^22, max_abs: 2^-20}
        - {dtypes: float32, classes: values, inputs: {x: -128 .. -64}, max_ulp: 2^20, count: 12}
        - {dtypes: float64, classes: {inplace: 8, layout: 8, out: 8, values: 2048/128}, inputs: {x: -inf .. -512}, max_ulp: 2^51, max_abs: 2^-20}
      - dtypes: complex128
        kind: inaccurate
        reason: complex128 is computed in float32.
        where:
        - {classes: {inplace: all, layout: 384, out: all}, inputs: {x: 2^-29 .. 128}, max_ulp: 2^39}
        - {classes: values, inputs: {x: 2^-31 .. 256}, max_ulp: 2^46}
        - {classes: values, inputs: {x: 64 .. 128}, max_ulp: 2^63, max_abs: 2^-20, count: 4}
      - dtypes: complex128
        kind: wrong_infinity
        reason: complex128 is computed in float32.
        where: {classes: {inplace: 4, layout: 4, out: 4, values: 16}, inputs: {x: 64 .. 256}}
    expm1:
      tried: all
      native: [int32, int64, float16, float32, float64]
      support: {dtypes: complex, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: The complex form adds or subtracts 1, which loses small arguments and the sign of a zero.
        where:
        - {dtypes: complex64, classes: [inplace, layout, out], inputs: {x: 2^-18 .. 2^-8}, max_ulp: 2^17, count: 8}
        - {dtypes: complex64, classes: {inplace: 8, layout: 8, out: 8, values: 128}, inputs: {x: 2^-31 .. 2^-10}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: complex64, classes: values, inputs: {x: 2^-22 .. 2^-4}, max_ulp: 2^20, count: 192}
        - {dtypes: complex128, classes: {inplace: 16, layout: 16, out: 16, values: 256}, inputs: {x: 2^-31 .. 2^-4}, max_ulp: 2^35}
    eye: {tried: all, native: [int32, int64, float16, float32, float64, complex]}
    flip: {tried: all, native: [bool, int32, int64, float32, float64, complex]}
    floor: {tried: real, native: [signed, uint8, float16+]}
    floor_divide:
      tried: real
      native: [signed, uint8, float16+]
      faults:
      - kind: crash
        reason: The lowest integer over -1 kills the process.
        where:
        - {dtypes: int32, classes: trap, inputs: {x: -2^31, x.ndim: 1, x.size: 1, y: -1}, count: 1}
        - {dtypes: int64, classes: trap, inputs: {x: -2^63, x.ndim: 1, x.size: 1, y: -1}, count: 1}
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: 2^-30, y: -65536 .. -2^-24}, max_ulp: 32768, count: 64}
      - dtypes: float16
        kind: nan_made
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: [0, 2^-30, 65536 .. 2^19], y: [-65536 .. -2^-24, 0, 2^-30 .. 4, 64 .. 65536]}, count: 256}
      - dtypes: float16
        kind: wrong_infinity
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: [-2^-24, 2^-24 .. 2^-15], y: 2^-30}, count: 4}
    fmax:
      tried: [bool, real]
      native: [int32, int64, float32, float64]
      faults:
      - kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {dtypes: int32, classes: {broadcast: 384, layout: 24, values: 768/96}, inputs: {x: [0, ±(1 .. 2^31)], y: [0, ±(1 .. 2^31)]}, max_ulp: 2^33}
        - {dtypes: int64, classes: {broadcast: 384, layout: 16, values: 768/96}, inputs: {x: [0, ±(1 .. 2^63)], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^65}
    fmin:
      tried: [bool, real]
      native: [int32, int64, float32, float64]
      faults:
      - kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {dtypes: int32, classes: {broadcast: 256, values: 768/64}, inputs: {x: [0, ±(1 .. 2^31)], y: [0, ±(1 .. 2^31)]}, max_ulp: 2^33}
        - {dtypes: int32, classes: layout, inputs: {x: [-2^31 .. -2^24, -2, 0, 128 .. 512, 2^19 .. 2^31], y: [-2^31 .. -2^24, -512 .. -256, 0, 2 .. 16, 2^18 .. 2^25]}, max_ulp: 32, count: 16}
        - {dtypes: int64, classes: {broadcast: 256, values: 768/64}, inputs: {x: [0, ±(1 .. 2^63)], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^65}
        - {dtypes: int64, classes: layout, inputs: {x: [-2^56 .. -2^53, -2, 0, 32768 .. 2^63], y: [-2^63 .. -2^54, -8 .. -4, 0, 8 .. 16, 2^38 .. 2^53]}, max_ulp: 64, count: 12}
    frac:
      tried: real
      native: [int32, int64, float32, float64]
      faults:
      - dtypes: int64
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^56 .. -2^53, 2^53 .. 2^63]}, max_ulp: 8, count: 8}
        - {classes: values, inputs: {x: ±(2^53 .. 2^63)}, max_ulp: 1024, count: 512}
    frexp:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: The power of two overflows for the largest values.
        where:
        - {dtypes: float32, classes: [layout, values], inputs: {x: ±(2^127 .. 2^128)}, max_ulp: 2^31, count: 4}
        - {dtypes: float64, classes: [layout, values], inputs: {x: ±(2^1023 .. 2^1024)}, max_ulp: 2^63, count: 4}
    full:
      tried: all
      native: [bool, signed, uint8, floating, complex]
      faults:
      - dtypes: float8_e4m3fn
        kind: nan_lost
        reason: NaN becomes 448 in float8_e4m3fn.
        where: {classes: nan, params: ['shape (1,)', 'shape (3, 37)']}
      - dtypes: float8_e5m2
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where: {classes: infinite, params: ['shape (1,)', 'shape (3, 37)']}
    full_like:
      tried: all
      native: [bool, signed, uint8, float16+]
      support: {dtypes: complex, refused: [inplace]}
      faults:
      - dtypes: int64
        kind: inaccurate
        reason: Integers pass through floating point.
        where: {classes: {broadcast: 256, values: 2048/256}, inputs: {value: [-2^63, 2^60 .. 2^63], x: [0, ±(1 .. 2^63)]}, max_ulp: 2^65}
    gaussian_nll_loss: {tried: floating, native: [float32, float64]}
    gcd:
      tried: integer
      native: [int32, int64]
      faults:
      - kind: timeout
        reason: Never returns for the lowest integer.
        where:
        - {dtypes: int32, classes: trap, inputs: {x: [-2^31, -1, 0, 32], x.ndim: 1, x.size: 1, y: -2^31}, count: 4}
        - {dtypes: int64, classes: trap, inputs: {x: [-2^63, -1, 0, 64], x.ndim: 1, x.size: 1, y: -2^63}, count: 4}
    gelu:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {dtypes: float32, classes: {layout: 4, values: 3072/192}, inputs: {x: -16 .. -4}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: float32, classes: layout, inputs: {x: -8 .. -2}, max_ulp: 2^17, count: 48}
        - {dtypes: float32, classes: values, inputs: {x: -8 .. -2}, max_ulp: 2^20, count: 2048/128}
        - {dtypes: float64, classes: layout, inputs: {x: -4 .. -2}, max_ulp: 4096, count: 32}
        - {dtypes: float64, classes: {layout: 4, values: 512/48}, inputs: {x: -64 .. -8}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: values, inputs: {x: -16 .. -2}, max_ulp: 2^48, count: 768/64}
      - kind: wrong_infinity
        reason: Doubles x before halving it, and overflows.
        where:
        - {dtypes: float32, classes: {layout: 4, values: 32}, inputs: {x: 2^127 .. 2^128}}
        - {dtypes: float64, classes: {layout: 4, values: 24}, inputs: {x: 2^1023 .. 2^1024}}
    gelu_tanh:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {dtypes: float32, classes: {layout: 4, values: 1536/128}, inputs: {x: -16 .. -4}, max_ulp: 2^31, max_abs: 2^-18}
        - {dtypes: float32, classes: layout, inputs: {x: -4 .. -2}, max_ulp: 65536, count: 64}
        - {dtypes: float32, classes: values, inputs: {x: -8 .. -2}, max_ulp: 2^20, count: 3072/192}
        - {dtypes: float64, classes: {layout: 4, values: 384/48}, inputs: {x: -32 .. -4}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: layout, inputs: {x: -4 .. -2}, max_ulp: 8192, count: 48}
        - {dtypes: float64, classes: values, inputs: {x: -8 .. -2}, max_ulp: 2^46, count: 1024/64}
    global_avg_pool:
      tried: floating
      native: [float16, float32, float64]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: The sum or the count is kept in float16.
        where:
        - {classes: constant, max_ulp: 32768, count: 4}
        - {classes: outlier, max_ulp: 16384, max_abs: 0.25, count: 4}
    global_max_pool:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, count: 16}
    glu: {tried: floating, native: [float32, float64]}
    greater:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: inf, y: 65536 .. 2^19}, max_ulp: 1, count: 4}
    greater_equal:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: 0, y: 2^-30}, max_ulp: 1, count: 4}
    group_norm:
      tried: floating
      native: [float32, float64]
      reason: The variance is the mean square less the squared mean, which cancels and overflows.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float32, classes: {near one: 32, negative: 12}, max_ulp: 32768}
        - {dtypes: float32, classes: offset, max_ulp: 2^32}
        - {dtypes: float64, classes: near one, max_ulp: 32768, count: 24}
        - {dtypes: float64, classes: offset, max_ulp: 2^64}
      - dtypes: [float32, float64]
        kind: nan_made
        where: {classes: large, count: 192/4}
    hamming_window: {tried: floating, native: [float32, float64]}
    hann_window: {tried: floating, native: [float32, float64]}
    hardshrink:
      tried: real
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: A value exactly on the threshold is kept.
        where:
        - {dtypes: float32, classes: [layout, values], params: lambd 0.5, inputs: {x: ±0.5}, max_ulp: 2^31, count: 4}
        - {dtypes: float32, classes: values, params: lambd 3.0, inputs: {x: ±(2 .. 4)}, max_ulp: 2^31, count: 4}
        - {dtypes: float64, classes: [layout, values], params: lambd 0.5, inputs: {x: ±0.5}, max_ulp: 2^63, count: 4}
        - {dtypes: float64, classes: values, params: lambd 3.0, inputs: {x: ±(2 .. 4)}, max_ulp: 2^63, count: 4}
    hardsigmoid:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where:
        - {classes: layout, inputs: {x: [-4 .. -2^-7, 2^-13 .. 4]}, max_ulp: 2^36, count: 256}
        - {classes: values, inputs: {x: [-4 .. -2^-24, 2^-23 .. 4]}, max_ulp: 2^43, count: 6144/512}
    hardswish:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: wrong_infinity
        reason: Multiplies before dividing by 6, and overflows.
        where:
        - {dtypes: float32, classes: {layout: 4, values: 48}, inputs: {x: 2^125 .. 2^128}}
        - {dtypes: float64, classes: {layout: 4, values: 24}, inputs: {x: 2^1022 .. 2^1024}}
    hardtanh: {tried: [signed, floating], native: [float32, float64]}
    heaviside:
      tried: [bool, real]
      native: [int32, int64]
      support: {dtypes: [float32, float64], refused: [mixed float16+]}
      faults:
      - kind: nan_lost
        reason: NaN gives 0.
        link: https://github.com/PaddlePaddle/Paddle/issues/79459
        where:
        - {dtypes: float32, classes: {broadcast: 192/12, values: 96/24}, inputs: {x: nan, y: [-512 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-5 .. 2^24, ±(2^64 .. 2^128), ±inf, nan]}}
        - {dtypes: float64, classes: broadcast, inputs: {x: nan, y: [-2^127 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^53, 2^173 .. 2^174, ±(2^512 .. inf), nan]}, count: 192/12}
        - {dtypes: float64, classes: values, inputs: {x: nan, y: [-128 .. -0.5, -2^-84 .. -2^-85, -2^-1022 .. 2^-512, 2^-116 .. 2^-115, 2^-4 .. 2^53, ±(2^512 .. inf), nan]}, count: 96/24}
    hinge_embedding_loss:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: Built on a relu that turns NaN into 0.
        where: {classes: values, inputs: {target: -1, x: nan}, count: 4}
    huber_loss: {tried: floating, native: [float32, float64]}
    hypot:
      tried: [bool, real]
      native: [int32, int64]
      support: {dtypes: [float32, float64], refused: [mixed float16, mixed bfloat16], notes: subnormals flushed}
      reason: Squares overflow and underflow.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: int32, classes: {broadcast: 768, layout: 48, trap: all, values: 1536/192}, inputs: {x: [0, ±(1 .. 2^31)], y: [0, ±(1 .. 2^31)]}, max_ulp: 2^31}
        - {dtypes: int64, classes: {broadcast: 768, layout: 48, trap: all, values: 2048/192}, inputs: {x: [0, ±(1 .. 2^63)], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^31}
        - {dtypes: float32, classes: {broadcast: 8, values: 384/32}, inputs: {x: [0, ±(2^-149 .. 2^-63)], y: [0, ±(2^-149 .. 2^-63)]}, max_ulp: 2^30, max_abs: 2^-20}
        - {dtypes: float32, classes: mixed float64, inputs: {x: [-512 .. -128, -4 .. -2^-5, 2^-4 .. 1024, 2^23 .. 2^24], y: [-32 .. -2^-5, -2^-431 .. 2^-512, 2^-129 .. 2^-73, 0.125 .. 4, 256 .. 1024]}, max_ulp: 2^28}
        - {dtypes: float64, classes: {broadcast: 4, inplace: 4, layout: 4, values: 96/4}, inputs: {x: -2^-545 .. 2^-545, y: -2^-546 .. 2^-543}, max_ulp: 2^62, max_abs: 2^-20}
        - {dtypes: float64, classes: mixed float32, inputs: {x: [-2048 .. -1024, -4 .. -2^-5, -2^-806 .. 2^-925, 2^-68, 2^-29, 2^-5 .. 4096], y: [-1024 .. -2^-5, 2^-4 .. 1024, 2^23 .. 2^24]}, max_ulp: 2^28}
        - {dtypes: float64, classes: mixed float32, inputs: {x: 2^-512, y: 2^-126}, max_ulp: 2^61, max_abs: 2^-20, count: 4}
        - {dtypes: float64, classes: values, inputs: {x: [-2^-518 .. -2^-532, 2^-625 .. 2^-518], y: [-2^-518 .. -2^-748, 2^-532 .. 2^-531]}, max_ulp: 2^40, count: 6}
      - kind: nan_made
        where:
        - {dtypes: int32, classes: {broadcast: 192, layout: 24, values: 1024/48}, inputs: {x: [0, ±(1 .. 2^31)], y: [0, ±(1 .. 2^31)]}}
        - {dtypes: int64, classes: {broadcast: 384, layout: 24, values: 1536/64}, inputs: {x: [0, ±(1 .. 2^63)], y: [0, ±(1 .. 2^63)]}}
        - {dtypes: float32, classes: {broadcast: 1024, inplace: 24, layout: 32, values: 3072/256}, inputs: {x: [0, ±(2^-149 .. 2^128), ±inf, nan], y: [0, ±(2^-149 .. 2^128), ±inf, nan]}}
        - {dtypes: float64, classes: [broadcast, values], inputs: {x: [±inf, nan], y: [±inf, nan]}, count: 8}
      - kind: wrong_infinity
        where:
        - {dtypes: float32, classes: broadcast, inputs: {x: 0.5 .. 1, y: 2^64 .. 2^65}, count: 4}
        - {dtypes: float32, classes: mixed float64, inputs: {x: [-2^128 .. -2^127, -0.125 .. -2^-4, 2^-38 .. 2^-37, 0.5 .. 1, 2^64 .. 2^65], y: [-2^569 .. -2^568, -128 .. -64, -0.5, 2^521 .. 2^593]}, count: 6}
        - {dtypes: float32, classes: values, inputs: {x: 2^127 .. 2^128, y: 0.5 .. 1}, count: 4}
        - {dtypes: float64, classes: {broadcast: 256, mixed float32: 4, values: 768/48}, inputs: {x: [-2^1021 .. -2^-7, -2^-17 .. -2^-20, -2^-49 .. 1024, 2^24 .. 2^1024], y: [-2^1020 .. -0.125, -2^-7 .. -2^-8, -2^-31 .. 1024, 2^31 .. 2^1024]}}
        - {dtypes: float64, classes: {inplace: 24, layout: 32}, inputs: {x: [-2^513 .. -2^329, -16384 .. -1, -2^-1022, 0.5 .. 4, 2^512 .. 2^1024], y: [-2^936 .. -2^698, -128 .. -8, -2^-122 .. -2^-123, -2^-907 .. 2^-1023, 0.5 .. 2^53, 2^512 .. 2^1024]}}
    i0:
      tried: [bool, real]
      native: [signed, uint8, float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity.
        where: {classes: [inplace, layout, values], inputs: {x: ±inf}, count: 4}
      - kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {dtypes: int8, classes: {layout: 4, values: 6}, inputs: {x: ±(64 .. 128)}}
        - {dtypes: [int16, int32, int64], classes: values, inputs: {x: ±(64 .. 128)}, count: 6}
        - {dtypes: uint8, classes: [layout, values], inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: ±(64 .. 128)}, count: 384/48}
        - {dtypes: float64, classes: values, inputs: {x: ±(512 .. 1024)}, count: 48}
    i0e: {tried: [bool, real], native: [signed, uint8, float32, float64]}
    i1:
      tried: [bool, real]
      native: [signed, uint8, float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity.
        where: {classes: [layout, values], inputs: {x: ±inf}, count: 4}
      - kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {dtypes: int8, classes: {layout: 4, values: 6}, inputs: {x: ±(64 .. 128)}}
        - {dtypes: [int16, int32, int64], classes: values, inputs: {x: ±(64 .. 128)}, count: 6}
        - {dtypes: uint8, classes: [layout, values], inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: ±(64 .. 128)}, count: 384/48}
        - {dtypes: float64, classes: values, inputs: {x: ±(512 .. 1024)}, count: 48}
    i1e: {tried: [bool, real], native: [signed, uint8, float32, float64]}
    imag: {tried: numeric, native: complex}
    instance_norm:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: float32
        kind: nan_made
        reason: NaN where an intermediate overflows.
        where: {classes: cancelling, count: 48}
    interpolate_linear: {tried: floating, native: float16+}
    interpolate_nearest: {tried: real, native: [int32, int64, uint8, float16+]}
    isclose:
      tried: all
      support:
      - {dtypes: [float32, float64], refused: [mixed float16+]}
      - {dtypes: complex, refused: [mixed bool, mixed int8, mixed int32, mixed int64, mixed complex, {mixed int16: 1}, {mixed uint8: 1}, {mixed float16+: 1}]}
      faults:
      - kind: inaccurate
        reason: A finite value counts as close to an infinity.
        where:
        - {dtypes: float32, classes: {layout: 6, values: 128/32}, inputs: {x: [-512 .. -2^-31, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-5 .. 2^24, ±(2^64 .. 2^128), ±inf], y: ±inf}, max_ulp: 1}
        - {dtypes: float64, classes: {layout: 6, values: 96/24}, inputs: {x: [-inf .. -2^477, -2^181 .. -2^180, -256 .. -2^-74, -2^-660 .. 2^-512, 2^-4 .. 2^53, 2^211 .. 2^212, 2^502 .. inf], y: ±inf}, max_ulp: 1}
        - {dtypes: complex64, classes: {layout: 24, values: 192}, inputs: {x: [0, 2^-126 .. 2^-125, 2^-31 .. 128, 2^65 .. 2^66, inf, nan], y: [0, 2^-126 .. 2^-125, 2^-30 .. 64, 2^65 .. 2^66, inf, nan]}, max_ulp: 1}
        - {dtypes: complex64, classes: {mixed bfloat16: 8, mixed float16: 8, mixed float32: 8, mixed float64: 12}, params: rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, inputs: {x: [0, 2^-126 .. 2^-125, 2^-16 .. 2^-9, 1 .. 128, nan], y: [-inf .. -2^568, 2^-1074 .. 2^-512, 2^-149, 2^-133 .. 2^-64, 2^-24, 2^-8, 2^245 .. 2^246, 2^521 .. 2^593, nan]}, max_ulp: 1}
        - {dtypes: complex, classes: mixed int16, params: rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, inputs: {x: nan, y: [-256 .. -128, 16384 .. 32768]}, max_ulp: 1, count: 4}
        - {dtypes: complex, classes: mixed uint8, params: rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, inputs: {x: nan, y: 32 .. 256}, max_ulp: 1, count: 4}
        - {dtypes: complex128, classes: {layout: 24, values: 192}, inputs: {x: [0 .. 2^-1021, 2^-31 .. 2^-14, 2^-4 .. 128, 2^513 .. 2^514, inf, nan], y: [0 .. 2^-1021, 2^-30 .. 2^-29, 2^-6 .. 64, 2^513 .. 2^514, inf, nan]}, max_ulp: 1}
        - {dtypes: complex128, classes: mixed float16+, params: rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, inputs: {x: [0 .. 2^-1021, 1, nan], y: [-inf, 2^-1074 .. 2^-512, 2^-149, 2^-133 .. 2^-64, 2^-24, 2^-8, nan]}, max_ulp: 1, count: 8}
    isfinite: {tried: all, native: [int32, int64, float16+, complex]}
    isin:
      tried: real
      native: [signed, uint8, float16+]
      faults:
      - dtypes: [int8, int16, uint8, float16, bfloat16]
        kind: exception
        reason: The dtype has a kernel for some sizes only.
        where:
        - {classes: {constant: 4/0, outlier: 5/1}, inputs: {x.ndim: 1, x.size: 1 .. 8}}
        - {dtypes: [int8, int16, uint8], classes: [negative, spread], inputs: {x.ndim: 1, x.size: 4 .. 8}, count: 1/0}
        - {dtypes: [int8, int16, uint8], classes: ordinary, inputs: {x.ndim: 1, x.size: [4 .. 8, 128 .. 256]}, count: 5/0}
        - {dtypes: [float16, bfloat16], classes: exact, inputs: {x.ndim: 1, x.size: [4 .. 8, 128 .. 256]}, count: 2/0}
        - {dtypes: [float16, bfloat16], classes: [nan, negative, spread], inputs: {x.ndim: 1, x.size: 4 .. 8}, count: 1/0}
        - {dtypes: [float16, bfloat16], classes: ordinary, inputs: {x.ndim: 1, x.size: [4 .. 8, 128]}, count: 2/0}
      - dtypes: bfloat16
        kind: inaccurate
        reason: Built on an equal for which tiny values are all alike.
        where: {classes: spread, max_ulp: 1, count: 384/4}
    isinf: {tried: all, native: [signed, uint8, float16+, complex]}
    isnan: {tried: all, native: [int32, int64, float16+, complex]}
    isneginf: {tried: [bool, real], native: [signed, uint8, float32, float64]}
    isposinf: {tried: [bool, real], native: [signed, uint8, float32, float64]}
    isreal:
      native: [bool, signed, uint8, floating, complex]
      support: {dtypes: [uint16, uint32, uint64], refused: [{layout: 3}]}
      faults:
      - kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {dtypes: complex64, classes: [layout, values], inputs: {x: [2^-126 .. 2^-125, 1]}, max_ulp: 1, count: 4}
        - {dtypes: complex128, classes: [layout, values], inputs: {x: [2^-1022 .. 2^-1021, 1]}, max_ulp: 1, count: 4}
    kl_div:
      tried: floating
      support: {dtypes: [float32, float64], refused: [mixed float16, mixed bfloat16]}
    kron: {tried: numeric, native: [int32, int64, float16, float32, float64, complex]}
    kthvalue: {tried: real, native: [int32, int64, float32, float64]}
    l1_loss: {tried: floating, native: [float32, float64]}
    layer_norm:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: exception
        reason: Raises on a vector.
        where:
        - {classes: [cancelling, nan, negative]}
        - {classes: [constant, outlier], inputs: {x.ndim: 1, x.size: [4 .. 8, 1024 .. 2048]}, count: 2/0}
    lcm:
      tried: integer
      native: [int32, int64]
      faults:
      - kind: inaccurate
        reason: The product overflows before it is divided.
        where:
        - {dtypes: int32, classes: {broadcast: 48/12, inplace: 4, layout: 4, values: 128/24}, inputs: {x: ±(2 .. 2^31), y: ±(2 .. 2^31)}, max_ulp: 2^32}
        - {dtypes: int64, classes: broadcast, inputs: {x: [-2^63 .. -2^57, -8 .. -4, 2 .. 4, 2^60 .. 2^63], y: [-256 .. -2, 2 .. 128, ±(2^30 .. 2^63)]}, max_ulp: 2^64, count: 32}
        - {dtypes: int64, classes: inplace, inputs: {x: -2^53, y: 2^53}, max_ulp: 2^54, count: 4}
        - {dtypes: int64, classes: {layout: 4, values: 96/24}, inputs: {x: [-2^63 .. -2^29, -8192 .. -2, 2 .. 2^63], y: [-2^63 .. -2^25, -128 .. -2, 2 .. 512, 2^18 .. 2^63]}, max_ulp: 2^64}
      - kind: timeout
        reason: Never returns for the lowest integer.
        where:
        - {dtypes: int32, classes: trap, inputs: {x: [-2^31, -1, 0, 32], x.ndim: 1, x.size: 1, y: -2^31}, count: 4}
        - {dtypes: int64, classes: trap, inputs: {x: [-2^63, -1, 0, 64], x.ndim: 1, x.size: 1, y: -2^63}, count: 4}
    ldexp:
      native: [float8, float16]
      support: {dtypes: [bfloat16, float32, float64], notes: subnormals flushed}
      reason: Forms the power of two first, which overflows or underflows.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: bfloat16, classes: values, inputs: {exponent: -256 .. -128, x: [-2^123 .. -2^33, 2^52 .. 2^128]}, max_ulp: 2^30, max_abs: 2^-20, count: 32}
        - {dtypes: float32, classes: values, inputs: {exponent: -256 .. -128, x: [-2^123 .. -2^88, 2^52 .. 2^128]}, max_ulp: 2^30, max_abs: 2^-20, count: 12}
        - {dtypes: float64, classes: values, inputs: {exponent: -2048 .. -1024, x: [-2^567 .. -2^553, 2^204 .. 2^337, 2^985 .. 2^986]}, max_ulp: 2^62, max_abs: 2^-20, count: 6}
      - kind: nan_made
        where:
        - {dtypes: e4m3, classes: {broadcast: 32, layout: 4, values: 48/8}, inputs: {exponent: 128 .. 2^31, x: 0}}
        - {dtypes: e5m2, classes: {broadcast: 64, layout: 4, values: 96/16}, inputs: {exponent: ±(128 .. 2^31), x: [0, ±inf]}}
        - {dtypes: [float16, bfloat16], classes: {broadcast: 64, layout: 4, values: 64/16}, inputs: {exponent: ±(128 .. 2^31), x: [0, ±inf]}}
        - {dtypes: float32, classes: {broadcast: 64, layout: 4, values: 64/12}, inputs: {exponent: ±(128 .. 2^31), x: [0, ±inf]}}
        - {dtypes: float64, classes: {broadcast: 48, layout: 4, values: 32}, inputs: {exponent: ±(16384 .. 2^31), x: [0, ±inf]}}
      - kind: subnormals_flushed
        where:
        - {dtypes: e4m3, classes: values, inputs: {exponent: -256 .. -128, x: [-32 .. -2, 2 .. 256]}, count: 8}
        - {dtypes: e5m2, classes: values, inputs: {exponent: -256 .. -128, x: [-65536 .. -64, -4 .. -2, 2 .. 8, 4096 .. 65536]}, count: 16}
        - {dtypes: float16, classes: values, inputs: {exponent: -256 .. -128, x: [-65536 .. -64, ±(2 .. 4), 1024 .. 65536]}, count: 16}
      - kind: wrong_infinity
        where:
        - {dtypes: e4m3, classes: {broadcast: 4, values: 16}, inputs: {exponent: 128 .. 256, x: [-0.125 .. -2^-9, 2^-9 .. 0.25]}}
        - {dtypes: e5m2, classes: {broadcast: 4, values: 16}, inputs: {exponent: 128 .. 256, x: [-0.125 .. -2^-4, -2^-11 .. -2^-16, 2^-16 .. 0.5]}}
        - {dtypes: float16, classes: {broadcast: 4, values: 16}, inputs: {exponent: 128 .. 256, x: [-0.125 .. -2^-4, -2^-10 .. -2^-24, 2^-24 .. 0.5]}}
        - {dtypes: bfloat16, classes: {broadcast: 6, layout: 4, values: 96/4}, inputs: {exponent: 128 .. 512, x: [-2^-20 .. -2^-21, -2^-48 .. -2^-133, 2^-133 .. 2^-36, 2^-15 .. 2^-14, ±(2^-4 .. 0.125)]}}
        - {dtypes: float32, classes: {broadcast: 6, values: 32}, inputs: {exponent: 128 .. 512, x: [-2^-65 .. -2^-149, 2^-149 .. 2^-44, ±(2^-4 .. 0.125)]}}
        - {dtypes: float64, classes: values, inputs: {exponent: 1024 .. 2048, x: [-2^-1056 .. 2^-969, 2^-360 .. 2^-359]}, count: 4}
    leaky_relu: {tried: floating, native: [float32, float64]}
    lerp:
      tried: [floating, complex]
      support: {dtypes: [float32, float64], refused: [mixed float16+, {scalar: 4}]}
    less:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: 0, y: 2^-30}, max_ulp: 1, count: 4}
    less_equal:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: inf, y: 65536 .. 2^19}, max_ulp: 1, count: 4}
    lgamma: {tried: [bool, real], native: [signed, uint8, float32, float64]}
    linear: {tried: floating, native: [float32, float64]}
    linspace: {tried: [floating, complex], native: [float32, float64]}
    local_response_norm: {tried: floating, native: [float32, float64]}
    log: {tried: all, native: [int32, int64, float16+, complex]}
    log10: {tried: all, native: [int32, int64, float16+, complex]}
    log1p:
      tried: all
      native: [int32, int64, float16+]
      support: {dtypes: complex, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: The complex form adds or subtracts 1, which loses small arguments and the sign of a zero.
        where:
        - {dtypes: complex64, classes: [inplace, layout, out], inputs: {x: 2^-29 .. 2^-12}, max_ulp: 2^31, max_abs: 2^-20, count: 8}
        - {dtypes: complex64, classes: [inplace, layout, out], inputs: {x: 2^-18 .. 2^-8}, max_ulp: 2^17, count: 8}
        - {dtypes: complex64, classes: values, inputs: {x: 2^-22 .. 2^-5}, max_ulp: 2^20, count: 192}
        - {dtypes: complex64, classes: values, inputs: {x: [2^-31 .. 2^-11, 4]}, max_ulp: 2^32, count: 128}
        - {dtypes: complex128, classes: [inplace, layout, out], inputs: {x: 2^-29 .. 2^-8}, max_ulp: 2^32, count: 16}
        - {dtypes: complex128, classes: values, inputs: {x: 4}, max_ulp: 2^64, count: 4}
        - {dtypes: complex128, classes: values, inputs: {x: 2^-31 .. 2^-5}, max_ulp: 2^35, count: 256}
    log2: {tried: all, native: [int32, int64, float16+, complex]}
    log_softmax:
      tried: floating
      native: [float32, float64]
      reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
      link: https://github.com/PaddlePaddle/Paddle/issues/69859
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float32, classes: {cancelling: 3072/384, extreme: 12288/1536, large: all}, max_ulp: 2^31}
        - {dtypes: float32, classes: {layout: 128, ordered: 3072/256, outlier: all}, max_ulp: 2^25}
        - {dtypes: float32, classes: {ordered: 64/6, spread: 96/12}, max_ulp: 2^20}
        - {dtypes: float32, classes: spread, max_ulp: 2^28}
        - {dtypes: float64, classes: {cancelling: 3072/384, extreme: 12288/1536, large: all}, max_ulp: 2^63}
        - {dtypes: float64, classes: {layout: 128, ordered: 3072/256, outlier: all}, max_ulp: 2^54}
        - {dtypes: float64, classes: {ordered: 64/6, spread: 96/12}, max_ulp: 2^49}
        - {dtypes: float64, classes: spread, max_ulp: 2^57}
      - kind: wrong_infinity
        where:
        - {dtypes: float32, classes: masked, count: 8192/1024}
        - {dtypes: float64, classes: masked}
    logaddexp:
      tried: [bool, real]
      native: [int32, int64]
      support: {dtypes: [float32, float64], notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {dtypes: int32, classes: {broadcast: 48, layout: 16, values: 64/8}, inputs: {x: [-2^31 .. -64, 0], y: [-2^31 .. -64, 0]}, max_ulp: 2^22, max_abs: 2^-20}
        - {dtypes: int64, classes: {broadcast: 64, layout: 16, values: 64/16}, inputs: {x: [-2^63 .. -64, 0], y: [-2^63 .. -64, 0]}, max_ulp: 2^22, max_abs: 2^-20}
        - {dtypes: float32, classes: {broadcast: 4, values: 48/4}, inputs: {x: [-inf, -2^128 .. -2^38, -16384 .. -64, ±(2^-126 .. 2^-124)], y: [-inf, -2^128 .. -64, ±(2^-126 .. 2^-124)]}, max_ulp: 2^22, max_abs: 2^-20}
        - {dtypes: float32, classes: values, inputs: {x: [-inf, -2^126 .. -128, ±(2^-124 .. 2^-105)], y: [-2^128 .. -64, -2^-107 .. -2^-124, 2^-124 .. 2^-105]}, max_ulp: 2^20, count: 192/16}
        - {dtypes: float64, classes: {broadcast: 4, values: 6}, inputs: {x: [-inf .. -2^512, 2^-1022], y: [-inf .. -2^512, 2^-1022]}, max_ulp: 2^51, max_abs: 2^-20}
        - {dtypes: float64, classes: values, inputs: {x: [-2^991 .. -2^291, -2^-986 .. 2^-976], y: [-2^974 .. -2^833, -2^371 .. -2^370, -2^140 .. -2^54, -2^-984 .. 2^-979]}, max_ulp: 2^43, count: 12}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Subtracts an infinite maximum from itself.
        where: {classes: [broadcast, values], inputs: {x: ±inf, y: ±inf}, count: 4}
    logcumsumexp:
      tried: floating
      native: [float32, float64]
      reason: Starts from the lowest finite value, and mishandles infinities and NaN.
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        where: {classes: nan, count: 96}
      - dtypes: [float32, float64]
        kind: nan_made
        where: {classes: infinite, count: 16}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        where: {classes: {infinite: 24, masked: 16}}
    logical_and: {tried: all, native: [bool, signed, float32, float64, complex]}
    logical_not: {tried: all, native: [bool, signed, float32, float64, complex]}
    logical_or: {tried: all, native: [bool, signed, float32, float64, complex]}
    logical_xor: {tried: all, native: [bool, signed, float32, float64, complex]}
    logit:
      tried: [bool, real]
      native: [signed, uint8, float32, float64]
      faults:
      - kind: inaccurate
        reason: log(x / (1 - x)) loses digits near one half.
        where:
        - {dtypes: float32, classes: [inplace, layout], params: eps None, inputs: {x: [2^-127, 0.5 .. 1]}, max_ulp: 2^17, count: 4}
        - {dtypes: float32, classes: values, params: eps 0.0625, inputs: {x: 0.25 .. 0.5}, max_ulp: 2^24, max_abs: 2^-20, count: 4}
        - {dtypes: float32, classes: values, params: eps 0.0625, inputs: {x: 0.25 .. 1}, max_ulp: 4096, count: 256/48}
        - {dtypes: float32, classes: values, params: eps None, inputs: {x: [2^-149 .. 2^-131, 0.25 .. 0.5]}, max_ulp: 2^24, count: 96}
        - {dtypes: float32, classes: values, params: eps None, inputs: {x: [2^-132 .. 2^-126, 0.25 .. 1]}, max_ulp: 2^20, count: 256/64}
        - {dtypes: float64, classes: [inplace, layout], params: eps None, inputs: {x: 2^-1023}, max_ulp: 2^43, count: 4}
        - {dtypes: float64, classes: values, params: eps 0.0625, inputs: {x: 0.25 .. 0.5}, max_ulp: 2^53, max_abs: 2^-20, count: 4}
        - {dtypes: float64, classes: values, params: eps 0.0625, inputs: {x: 0.25 .. 1}, max_ulp: 4096, count: 48}
        - {dtypes: float64, classes: values, params: eps None, inputs: {x: [2^-1068 .. 2^-1022, 0.25 .. 1]}, max_ulp: 2^49, count: 192}
        - {dtypes: float64, classes: values, params: eps None, inputs: {x: [2^-1074 .. 2^-1068, 0.25 .. 0.5]}, max_ulp: 2^53, count: 8}
    logsigmoid:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {dtypes: float32, classes: layout, inputs: {x: 2 .. 16}, max_ulp: 2^17, count: 32}
        - {dtypes: float32, classes: {layout: 6, values: 6144/384}, inputs: {x: 8 .. 128}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: float32, classes: values, inputs: {x: 2 .. 16}, max_ulp: 2^20, count: 6144/384}
        - {dtypes: float64, classes: layout, inputs: {x: 2 .. 16}, max_ulp: 2^19, count: 32}
        - {dtypes: float64, classes: {layout: 4, values: 768/64}, inputs: {x: 32 .. 1024}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: values, inputs: {x: 2 .. 64}, max_ulp: 2^49, count: 1536/96}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Subtracts an infinite maximum from itself.
        where: {classes: values, inputs: {x: -inf}, count: 4}
    logspace: {tried: [floating, complex], native: [float32, float64]}
    logsumexp:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Subtracts an infinite maximum from itself.
        where: {classes: infinite}
    lp_pool1d:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where:
        - {classes: {cancelling: 32, constant: all, exact: all, extreme: all, infinite: all, layout: all, masked: 6, nan: all, near one: all, negative: all, offset: all, ordinary: all, outlier: all, sparse: all, spread: all}, max_ulp: 2^30}
        - {classes: ordered, max_ulp: 2^27}
    margin_ranking_loss:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: An overflow makes NaN, which its relu turns into 0.
        where:
        - {dtypes: float32, classes: values, params: margin 0.375, inputs: {target: 0, x: ±(2^127 .. 2^128), y: ±(2^127 .. 2^128)}, max_ulp: 2^31, count: 4}
        - {dtypes: float64, classes: values, params: margin 0.375, inputs: {target: 0, x: ±(2^1023 .. 2^1024), y: ±(2^1023 .. 2^1024)}, max_ulp: 2^63, count: 4}
      - kind: nan_lost
        reason: Built on a relu that turns NaN into 0.
        where:
        - {dtypes: float32, classes: layout, params: margin 0.0, inputs: {target: [-2^-149, 2^-5 .. 1], x: [0, 2^-4 .. 0.125, 0.5 .. 4, 2^64 .. 2^65], y: nan}, count: 8}
        - {dtypes: float32, classes: {mixed bfloat16: 6, mixed float16: 6, mixed float64: 6, values: 768}, params: margin 0.0, inputs: {target: [-1 .. -2^-9, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-59, 2^-8 .. 1], x: [-2^128 .. -2^64, -1024 .. -0.25, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-63, 0.125 .. 2^24, 2^127 .. 2^128, ±inf, nan], y: [-512 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-5 .. 2^24, ±(2^64 .. 2^128), ±inf, nan]}}
        - {dtypes: float32, classes: values, params: margin 0.375, inputs: {target: [-1 .. -2^-9, 0, 2^-149 .. 2^-59, 2^-8 .. 1], x: [-1024 .. -0.25, 0, ±2^-149, 2^-64 .. 1024, ±(2^127 .. 2^128), ±inf, nan], y: [-512 .. -2^-4, 0, 2^-149 .. 2^-126, 2^-5 .. 32768, ±(2^127 .. 2^128), ±inf, nan]}, count: 768}
        - {dtypes: float64, classes: layout, params: margin 0.0, inputs: {target: [-2^-1074, 2^-5 .. 1], x: [0, 2^-4 .. 0.125, 0.5 .. 4, 2^512 .. 2^513], y: nan}, count: 8}
        - {dtypes: float64, classes: {mixed bfloat16: 6, mixed float16: 6, mixed float32: 6, values: 768}, params: margin 0.0, inputs: {target: [-1 .. -2^-10, -2^-776 .. 2^-226, 2^-56 .. 2^-55, 2^-7 .. 1], x: [-inf .. -2^402, -128 .. -0.5, -2^-363 .. -2^-364, -2^-1022 .. 2^-512, 2^-104 .. 2^-103, 0.125 .. 2^53, 2^1023 .. inf, nan], y: [-128 .. -0.5, -2^-84 .. -2^-85, -2^-1022 .. 2^-512, 2^-116 .. 2^-115, 2^-4 .. 2^53, ±(2^512 .. inf), nan]}}
        - {dtypes: float64, classes: values, params: margin 0.375, inputs: {target: [-1 .. -2^-10, -2^-776 .. 2^-1074, 2^-407 .. 2^-226, 2^-56 .. 2^-55, 2^-7 .. 1], x: [-inf .. -2^402, -32 .. -0.5, -2^-363 .. -2^-364, -2^-1074 .. 2^-612, 2^-104 .. 2^-103, 0.125 .. 4, 2^1023 .. inf, nan], y: [-16 .. -0.5, -2^-84 .. -2^-85, 0 .. 2^-1074, 2^-116 .. 2^-115, 2^-4 .. 256, ±(2^1023 .. inf), nan]}, count: 512}
    masked_fill: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    masked_select: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    matmul:
      tried: numeric
      native: [int32, int64, float32, float64, complex]
      faults:
      - kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {dtypes: int32, classes: {extreme: 48/4, spread: all}, max_ulp: 2^33}
        - {dtypes: int32, classes: large, max_ulp: 64, count: 64}
        - {dtypes: int64, classes: {extreme: 48/4, spread: all}, max_ulp: 2^65}
        - {dtypes: int64, classes: large, max_ulp: 128}
    matrix_transpose:
      native: [bool, signed, uint8, floating, complex]
      support: {dtypes: [uint16, uint32, uint64], refused: [{layout: 3}]}
    matvec: {tried: numeric, native: [float32, float64]}
    max: {tried: [bool, real], native: [int32, int64, float32, float64]}
    max_pool1d:
      tried: real
      native: [float16, float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: {cancelling: 16, extreme: 8}, max_ulp: 2^63}
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, params: size 3 stride 2 padding 1, count: 8}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: {infinite: 6, masked: 32}, params: size 3 stride 2 padding 1}
    max_pool2d:
      tried: real
      native: [float16, float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: cancelling, params: size 2 stride 2 padding 0, max_ulp: 2^61, count: 48}
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, count: 12}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: masked, params: size 3 stride 2 padding 1, count: 48/4}
    maximum: {tried: [bool, real], native: [int32, int64, bfloat16, float32, float64]}
    maxout:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: cancelling, max_ulp: 2^61, count: 192}
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, count: 12}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where: {classes: masked, params: groups 2, count: 384/4}
    mean: {tried: [floating, complex], native: [float32, float64, complex]}
    median: {native: floating}
    min: {tried: [bool, real], native: [int32, int64, float32, float64]}
    minimum: {tried: [bool, real], native: [int32, int64, bfloat16, float32, float64]}
    mish:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {dtypes: float32, classes: {layout: 6, values: 6144/384}, inputs: {x: -128 .. -8}, max_ulp: 2^31, max_abs: 2^-17}
        - {dtypes: float32, classes: layout, inputs: {x: -16 .. -2}, max_ulp: 2^17, count: 16}
        - {dtypes: float32, classes: values, inputs: {x: -16 .. -2}, max_ulp: 2^20, count: 4096/256}
        - {dtypes: float64, classes: {layout: 6, values: 768/48}, inputs: {x: -1024 .. -32}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: layout, inputs: {x: -16 .. -2}, max_ulp: 2^20, count: 16}
        - {dtypes: float64, classes: values, inputs: {x: -64 .. -2}, max_ulp: 2^49, count: 768/64}
    mse_loss: {tried: floating, native: [float32, float64]}
    multi_margin_loss:
      tried: floating
      native: [float32, float64]
      reason: Adds the target's own margin and subtracts it again, which cancels.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float32, classes: [cancelling, extreme, large], params: p 1 margin 1.0, max_ulp: 2^31, count: 4}
        - {dtypes: float32, classes: [cancelling, extreme], params: p 2 margin 0.375, max_ulp: 2^31, max_abs: 0.125}
        - {dtypes: float32, classes: nan, params: p 1 margin 1.0, max_ulp: 8, count: 4}
        - {dtypes: float32, classes: [negative, ordinary], max_ulp: 512, count: 4}
        - {dtypes: float64, classes: {cancelling: 4, exact: 4, masked: 4, nan: 4, negative: 16, ordered: 4, ordinary: 4, outlier: 512/4, sparse: 4, spread: 4, zeros: 4}, max_ulp: 2^64, max_abs: 0.25}
        - {dtypes: float64, classes: {cancelling: 4, extreme: 6, large: 4}, max_ulp: 2^64}
        - {dtypes: float64, classes: {cancelling: 6, constant: 6144/12, near one: 6, outlier: 1024/24, small: 6, sparse: 4, subnormal: 6}, max_ulp: 2^28}
        - {dtypes: float64, classes: [constant, extreme, infinite, nan, subnormal], params: p 2 margin 0.375, max_ulp: 2^25}
        - {dtypes: float64, classes: {exact: all, extreme: all, infinite: all, large: all, layout: all, masked: 8, negative: all, offset: all, ordered: all, outlier: 6144/24, spread: all, zeros: all}, params: p 1 margin 1.0, max_ulp: 2^31}
        - {dtypes: float64, classes: exact, params: p 2 margin 0.375, max_ulp: 2^22}
        - {dtypes: float64, classes: {nan: 48/4, negative: 128/4}, max_ulp: 2^34}
        - {dtypes: float64, classes: ordinary, max_ulp: 2^38, count: 96/6}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        where: {classes: infinite, params: p 1 margin 1.0, count: 4}
    multigammaln: {tried: [bool, real], native: [float32, float64]}
    multilabel_soft_margin_loss: {tried: floating, native: [float32, float64]}
    multiply:
      tried: all
      native: [bool, int32, int64, bfloat16, float32, float64, complex]
      faults:
      - dtypes: int64
        kind: inaccurate
        reason: An operation with a Python scalar goes through float64.
        where: {classes: scalar, inputs: {x: ±(1 .. 2^63), y: ±(1 .. 2^63)}, max_ulp: 2^65, count: 384}
      - kind: zero_sign
        reason: Computed as a scale and a shift by 0, which loses the sign of zero.
        link: https://github.com/PaddlePaddle/Paddle/pull/60862
        where:
        - {dtypes: bfloat16, classes: scalar, inputs: {x: [-2^128 .. -2^35, -128 .. -2^-4, -2^-25 .. -2^-133, 0, 2^-133, 2^-30, 2^-4 .. 2^19], y: [-2^128 .. -2^35, -128 .. -2^-4, -2^-25 .. -2^-133, 0, 2^-133, 2^-30, 2^-4 .. 2^19]}, count: 192/12}
        - {dtypes: float32, classes: scalar, inputs: {x: [-2^128 .. -2^64, -256 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149, 2^-30, 2^-4 .. 2^19], y: [-2^128 .. -2^64, -256 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149, 2^-30, 2^-4 .. 2^19]}, count: 192/12}
        - {dtypes: float64, classes: scalar, inputs: {x: [-2^1024 .. -2^512, -2^127 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-996, 2^-30, 2^-4 .. 2^19, 2^996 .. 2^997], y: [-2^1024 .. -2^512, -2^127 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-996, 2^-30, 2^-4 .. 2^19, 2^996 .. 2^997]}, count: 192/12}
    nan_to_num: {tried: floating, native: [float32, float64]}
    nanmean: {tried: floating, native: [float32, float64]}
    nanmedian: {tried: floating, native: [float32, float64]}
    nanquantile: {tried: floating, native: [float32, float64]}
    nansum: {tried: [floating, complex], native: [float32, float64, complex]}
    negative:
      tried: numeric
      native: [signed, uint8, float16+, complex]
      faults:
      - dtypes: complex
        kind: nan_made
        reason: Computed as a complex scale and shift, which spreads an infinity to the other part.
        where: {classes: [inplace, layout, values], inputs: {x: [inf, nan]}, count: 4}
      - dtypes: float16+
        kind: zero_sign
        reason: Computed as a scale and a shift by 0, which loses the sign of zero.
        link: https://github.com/PaddlePaddle/Paddle/pull/60862
        where: {classes: [inplace, layout, values], inputs: {x: 0}, count: 4}
    nextafter: {tried: floating, native: [float32, float64]}
    nll_loss:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: crash
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
        where: {params: [reduction mean ignore_index 1, reduction sum ignore_index 1], count: 2}
    nonzero: {tried: all, native: [bool, int16, int32, int64, bfloat16, float32, float64, complex]}
    normalize: {tried: floating, native: [float32, float64]}
    not_equal:
      tried: all
      native: [bool, signed, uint8, float16, complex]
      support: {dtypes: [bfloat16, float32, float64], notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {dtypes: float16, classes: wide scalar, inputs: {x: [0, inf], y: [2^-30, 65536 .. 2^19]}, max_ulp: 1, count: 4}
        - {dtypes: bfloat16, classes: {broadcast: 64, layout: 24, mixed float32: 4, out: 12, scalar: 12, values: 1536/96}, inputs: {x: [-2^-43 .. -2^-133, 0, 2^-133 .. 2^-45], y: [-2^-43 .. -2^-133, 0, 2^-133 .. 2^-45]}, max_ulp: 1}
        - {dtypes: bfloat16, classes: mixed float64, inputs: {x: 2^-68 .. 2^-64, y: [2^-1022, 2^-104 .. 2^-103]}, max_ulp: 1, count: 4}
        - {dtypes: float32, classes: {broadcast: 24, mixed bfloat16: 4, scalar: 4, values: 512/32}, inputs: {x: [-2^-49 .. -2^-149, 0, 2^-149 .. 2^-28], y: [-2^-50 .. -2^-149, 0, 2^-149 .. 2^-29]}, max_ulp: 1}
        - {dtypes: float32, classes: mixed float64, inputs: {x: 2^-64, y: 2^-1022}, max_ulp: 1, count: 4}
        - {dtypes: float64, classes: {broadcast: 64, layout: 12, mixed bfloat16: 4, mixed float32: 4, out: 8, scalar: 24, values: 768/48}, inputs: {x: [-8 .. -2^-6, -2^-55 .. 2^-50, 2^-21 .. 2^-18, 2^-8 .. 4], y: [-8 .. -2^-6, -2^-58 .. 2^-58, 2^-20 .. 2^-18, 2^-8 .. 4]}, max_ulp: 1}
        - {dtypes: complex64, classes: {broadcast: 4, layout: 4, mixed bool: 4, out: 4, values: 12}, inputs: {x: [0, 2^-126 .. 2^-125, 2^-25 .. 2^-24, 2^-8 .. 16], y: [0, 2^-126 .. 2^-125, 2^-25 .. 2^-24, 2^-8 .. 16]}, max_ulp: 1}
        - {dtypes: complex128, classes: {broadcast: 4, layout: 4, mixed bool: 4, out: 4, values: 384/24}, inputs: {x: [0 .. 2^-1021, 2^-25 .. 64], y: [0 .. 2^-1021, 2^-25 .. 64]}, max_ulp: 1}
    one_hot: {tried: integer, native: [int32, int64]}
    outer: {tried: numeric, native: [int32, int64, bfloat16, float32, float64, complex]}
    pad: {tried: all, native: [int32, int64, float32, float64, complex]}
    pixel_shuffle: {tried: real, native: [float32, float64]}
    poisson_nll_loss:
      tried: floating
      native: float64
      support: {dtypes: float32, notes: subnormals flushed}
      reason: exp(x) is taken before a float32 x is promoted.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float32, classes: mixed float64, inputs: {target: [0 .. 2^-512, 2^-129 .. 2^-103, 2^-5 .. 8, 512 .. 1024], x: [-4 .. -2^-5, 2^-38 .. 2^-37, 2^-4 .. 64]}, max_ulp: 2^35}
        - {dtypes: float32, classes: values, inputs: {target: 2^-127 .. 2^-117, x: -16384 .. -64}, max_ulp: 2^17, count: 8}
        - {dtypes: float64, classes: layout, inputs: {target: 0, x: [-2^122 .. -2^121, -16384]}, max_ulp: 2^51, max_abs: 2^-20, count: 4}
        - {dtypes: float64, classes: values, inputs: {target: 0, x: -2^1024 .. -2^65}, max_ulp: 2^51, max_abs: 2^-20, count: 24}
      - dtypes: float32
        kind: wrong_infinity
        where: {classes: mixed float64, inputs: {target: [2^-74 .. 2^-73, 1 .. 8, 256 .. 512], x: 64 .. 1024}, count: 6}
    polar: {native: [float32, float64]}
    positive:
      native: [signed, uint8, floating, complex]
      support: {dtypes: [uint16, uint32, uint64], refused: [{layout: 3}]}
    pow:
      tried: numeric
      native: [int32, int64, float32, float64, complex]
      support: {dtypes: bfloat16, refused: [{scalar: 15}]}
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where:
        - {classes: scalar, inputs: {x: 0, y: 2^-997 .. 2^-996}, max_ulp: 2^63, count: 4}
        - {classes: scalar, inputs: {x: [2^-1074 .. 2^-277, 2^-69 .. 2^174, 2^512 .. 2^1024], y: 2^-4 .. 0.125}, max_ulp: 2^34, count: 64/4}
      - kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {dtypes: int32, classes: {broadcast: 768, layout: 64, out: 48, values: 3072/384}, inputs: {x: ±(2 .. 2^31), y: 2 .. 2^31}, max_ulp: 2^33}
        - {dtypes: int32, classes: scalar, inputs: {x: [-2^31 .. -1, 2 .. 2^31], y: 2 .. 2^31}, max_ulp: 2^33, count: 256}
        - {dtypes: int64, classes: {broadcast: 1024, layout: 48, out: 32, scalar: 384, values: 3072/256}, inputs: {x: [-2^63 .. -1, 2 .. 2^63], y: 1 .. 2^63}, max_ulp: 2^65}
      - dtypes: float64
        kind: nan_lost
        reason: A constant or scalar is held as float32.
        where: {classes: scalar, inputs: {x: [-2^1024 .. -2^512, -2^127 .. -2^-447, -2^-1022 .. -2^-1074, nan], y: 2^-997 .. 2^-996}, count: 64/4}
      - kind: timeout
        reason: Never returns for some scalar exponents of an integer.
        where:
        - {dtypes: int32, classes: scalar, inputs: {x.ndim: 1, x.size: 128 .. 256, y: [-8 .. -1, 2^30 .. 2^31]}, count: 3/1}
        - {dtypes: int32, classes: wide scalar, inputs: {x.ndim: 1, x.size: 128 .. 256, y: 2^53}, count: 1/0}
        - {dtypes: int64, classes: scalar, inputs: {x.ndim: 1, x.size: 128 .. 256, y: [-8 .. -1, 2^63]}, count: 3/1}
      - kind: wrong_infinity
        reason: A scalar exponent goes to a shortcut that differs at zero and infinity.
        where:
        - {dtypes: float32, classes: scalar, inputs: {x: [-inf, 0], y: [-4 .. -1, 2 .. 4]}, count: 4}
        - {dtypes: float64, classes: scalar, inputs: {x: [0, ±inf], y: [-4 .. -1, 2^-997 .. 2^-996, 2 .. 4]}, count: 6}
        - {dtypes: float64, classes: values, inputs: {x: 2^1023 .. 2^1024, y: 0.5 .. 1}, count: 4}
      - dtypes: [float32, float64]
        kind: zero_sign
        reason: A scalar exponent goes to a shortcut that differs at zero and infinity.
        where: {classes: scalar, inputs: {x: [-inf, 0], y: [-4 .. -1, 2 .. 4]}, count: 4}
    prelu: {tried: real, native: [float32, float64]}
    prod: {tried: [bool, real], native: [int32, int64, float32, float64]}
    quantile: {tried: floating, native: [float32, float64]}
    rad2deg:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - kind: inaccurate
        reason: The input is not promoted to a float, and nor is the arithmetic.
        where:
        - {dtypes: bool, classes: [layout, values], inputs: {x: 1}, max_ulp: 2^26, count: 4}
        - {dtypes: int8, classes: {layout: 64, values: 256}, inputs: {x: ±(2 .. 128)}, max_ulp: 2^32}
        - {dtypes: int8, classes: [layout, values], inputs: {x: ±(1 .. 2)}, max_ulp: 2^17, count: 4}
        - {dtypes: int16, classes: {layout: 48, values: 1536/128}, inputs: {x: ±(1 .. 1024)}, max_ulp: 2^17}
        - {dtypes: int16, classes: {layout: 48, values: all}, inputs: {x: ±(512 .. 32768)}, max_ulp: 2^32}
        - {dtypes: uint8, classes: [layout, values], inputs: {x: 1 .. 4}, max_ulp: 2^17, count: 4}
        - {dtypes: uint8, classes: {layout: 64, values: 256}, inputs: {x: 4 .. 256}, max_ulp: 2^27}
      - dtypes: [bool, int8, int16, uint8]
        kind: wrong_dtype
        reason: The input is not promoted to a float.
    real: {tried: numeric, native: complex}
    reciprocal: {tried: all, native: [signed, uint8, float32, float64, complex]}
    relu:
      tried: real
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: NaN gives 0.
        link: https://github.com/PaddlePaddle/Paddle/issues/79351
        where: {classes: values, inputs: {x: nan}, count: 4}
    relu6: {tried: real, native: [float32, float64]}
    remainder:
      tried: real
      native: [int32, int64, float32, float64]
      faults:
      - kind: crash
        reason: The lowest integer over -1 kills the process.
        where:
        - {dtypes: int32, classes: trap, inputs: {x: -2^31, x.ndim: 1, x.size: 1, y: -1}, count: 1}
        - {dtypes: int64, classes: trap, inputs: {x: -2^63, x.ndim: 1, x.size: 1, y: -1}, count: 1}
    rms_norm: {tried: floating}
    roll: {tried: all, native: [bool, int32, int64, float32, float64, complex]}
    round: {tried: numeric, native: [int32, int64, float32, float64, complex]}
    round_decimals: {tried: floating, native: [float32, float64]}
    rrelu: {tried: floating, native: [float16, float32, float64]}
    rsqrt:
      tried: all
      native: [signed, uint8, float64]
      support: {dtypes: float32, notes: subnormals flushed}
      reason: With an integer input, out= is left unwritten.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: int8, classes: out, inputs: {x: 1 .. 128}, max_ulp: 2^27, count: 48}
        - {dtypes: int16, classes: out, inputs: {x: 1 .. 32768}, max_ulp: 2^28, count: 48}
        - {dtypes: int32, classes: out, inputs: {x: 1 .. 2^31}, max_ulp: 2^28, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: 1 .. 2^63}, max_ulp: 2^29, count: 64}
        - {dtypes: uint8, classes: out, inputs: {x: 1 .. 256}, max_ulp: 2^27, count: 64}
      - kind: nan_lost
        where:
        - {dtypes: int8, classes: out, inputs: {x: -128 .. -1}, count: 32}
        - {dtypes: int16, classes: out, inputs: {x: -32768 .. -1}, count: 48}
        - {dtypes: int32, classes: out, inputs: {x: -2^31 .. -1}, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: -2^56 .. -1}, count: 48}
      - dtypes: [signed, uint8]
        kind: wrong_infinity
        where: {classes: out, inputs: {x: 0}, count: 4}
    scatter_add: {tried: numeric, native: [int16, int32, int64, uint8, float32, float64]}
    scatter_max:
      tried: real
      native: [int16, int32, int64, uint8, float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, count: 24}
    searchsorted:
      tried: real
      native: [int32, int64, float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: inaccurate
        reason: -inf is placed after every edge.
        where: {classes: [infinite, masked], params: side left, max_ulp: 8, count: 6}
    selu:
      tried: floating
      native: float32
      support: {dtypes: float64, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {dtypes: float32, classes: layout, inputs: {x: -2^-5 .. -2^-7}, max_ulp: 64, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: -0.25 .. -2^-24}, max_ulp: 2^20, count: 384/24}
        - {dtypes: float32, classes: values, inputs: {x: -2^-20 .. -2^-126}, max_ulp: 2^31, max_abs: 2^-20, count: 512/32}
        - {dtypes: float64, classes: {layout: 12, values: 1536/96}, inputs: {x: -2^-49 .. -2^-1022}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: layout, inputs: {x: [-2^1024 .. -2^329, -2^122 .. -2^121, -2^23 .. -2^-7, 2^-1022 .. 2^-512, 2^-152 .. 2^193, 2^512 .. 2^1024]}, max_ulp: 2^29, count: 384}
        - {dtypes: float64, classes: values, inputs: {x: [-inf .. -2^-50, 2^-1023 .. 2^1024]}, max_ulp: 2^49}
    sigmoid:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      faults:
      - kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)]}, max_ulp: 2^31, count: 96}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)]}, max_ulp: 2^31, count: 96}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)]}, max_ulp: 2^31, count: 96}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^31, count: 96}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256]}, max_ulp: 2^27, count: 64}
      - dtypes: complex128
        kind: inaccurate
        reason: complex128 is computed in float32.
        where:
        - {classes: {inplace: all, layout: 384, out: all}, inputs: {x: 2^-29 .. 128}, max_ulp: 2^39}
        - {classes: values, inputs: {x: 2^-31 .. 256}, max_ulp: 2^42}
      - dtypes: complex128
        kind: nan_made
        reason: complex128 is computed in float32.
        where: {classes: {inplace: 4, layout: 4, out: 4, values: 16}, inputs: {x: [64 .. 256, 2^513 .. 2^514]}}
    sign: {tried: all, native: [signed, uint8, float32, float64, complex]}
    signbit: {tried: [bool, real], native: [signed, uint8, float32, float64]}
    silu:
      tried: [floating, complex]
      native: [float32, float64, complex]
      reason: complex128 is computed in float32.
      faults:
      - dtypes: complex128
        kind: inaccurate
        where:
        - {classes: {inplace: all, layout: 384}, inputs: {x: 2^-29 .. 128}, max_ulp: 2^37}
        - {classes: values, inputs: {x: 2^-31 .. 256}, max_ulp: 2^42}
      - dtypes: complex128
        kind: nan_made
        where: {classes: {inplace: 4, layout: 4, values: 16}, inputs: {x: [64 .. 256, 2^513 .. 2^514]}}
    sin:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      faults:
      - kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^32, count: 96}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256]}, max_ulp: 2^32, count: 64}
    sinc:
      tried: all
      native: [float32, float64, complex]
      faults:
      - kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {dtypes: float32, classes: inplace, inputs: {x: [-2^65 .. -2^64, -128 .. -64, -4 .. -1, 0.5 .. 256, 2^23 .. 2^24, 2^60 .. 2^71]}, max_ulp: 2^30, max_abs: 2^-20, count: 16}
        - {dtypes: float32, classes: [inplace, layout], inputs: {x: [-512 .. -0.5, 0.5 .. 1024]}, max_ulp: 8192, count: 64}
        - {dtypes: float32, classes: {layout: 24, values: 1536/128}, inputs: {x: [±(0.5 .. 2^128), ±inf]}, max_ulp: 2^31}
        - {dtypes: float32, classes: values, inputs: {x: [±(0.5 .. 2^23), ±(2^125 .. 2^127)]}, max_ulp: 2^20, count: 24576/1536}
        - {dtypes: float64, classes: [inplace, layout], inputs: {x: [-1024 .. -64, ±(0.5 .. 4), 128 .. 1024]}, max_ulp: 2^43, count: 48}
        - {dtypes: float64, classes: inplace, inputs: {x: [-2^513 .. -2^329, -2^122 .. -2^121, -2^23 .. -0.5, 0.5 .. 2^53, 2^114 .. 2^193, 2^512 .. 2^970]}, max_ulp: 2^63, max_abs: 2^-20, count: 32}
        - {dtypes: float64, classes: {layout: 32, values: 4096/256}, inputs: {x: ±(0.5 .. inf)}, max_ulp: 2^63}
        - {dtypes: float64, classes: values, inputs: {x: ±(0.5 .. 2^52)}, max_ulp: 2^49, count: 3072/384}
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: NaN gives 1.
        where: {classes: values, inputs: {x: nan}, count: 4}
      - kind: nan_made
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {dtypes: float32, classes: inplace, inputs: {x: ±(2^127 .. 2^128)}, count: 4}
        - {dtypes: float64, classes: inplace, inputs: {x: ±(2^1023 .. 2^1024)}, count: 4}
    sinh:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      reason: With an integer input, out= is left unwritten.
      faults:
      - dtypes: [signed, uint8]
        kind: inaccurate
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)]}, max_ulp: 2^32, count: 64}
        - {classes: out, inputs: {x: 4 .. 8}, max_ulp: 2^19, count: 4}
        - {dtypes: int16, classes: out, inputs: {x: [-16 .. -1, 0, 1 .. 64]}, max_ulp: 2^32, count: 48}
        - {dtypes: int32, classes: out, inputs: {x: [-64 .. -1, 0, 1 .. 128]}, max_ulp: 2^32, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: [-128 .. -1, 0, 1 .. 16]}, max_ulp: 2^32, count: 48}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 128]}, max_ulp: 2^31, count: 24}
      - kind: wrong_infinity
        where:
        - {dtypes: int8, classes: out, inputs: {x: ±(64 .. 128)}, count: 12}
        - {dtypes: int16, classes: out, inputs: {x: [-32768 .. -64, 128 .. 32768]}, count: 64}
        - {dtypes: int32, classes: out, inputs: {x: ±(64 .. 2^31)}, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -64, 128 .. 2^63]}, count: 64}
        - {dtypes: uint8, classes: out, inputs: {x: 64 .. 256}, count: 48}
    smooth_l1_loss: {tried: floating, native: [float32, float64]}
    soft_margin_loss:
      tried: floating
      native: [float32, float64]
      reason: log(1 + exp(-x y)) overflows, and loses small results.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float32, classes: {layout: 24, values: 2048/192}, inputs: {target: [-1 .. -2^-7, -2^-122 .. -2^-126, 2^-126 .. 2^-58, 2^-15 .. 1], x: [-2^128 .. -2^125, -1024 .. -2, 2 .. 2^17, 2^61 .. 2^128]}, max_ulp: 2^20}
        - {dtypes: float32, classes: {layout: 12, values: 1536/96}, inputs: {target: [-1 .. -2^-6, -2^-30 .. -2^-72, 2^-90 .. 2^-36, 2^-5 .. 1], x: [-2^77 .. -2^36, -1024 .. -8, 8 .. 2048, 2^42 .. 2^95]}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: float64, classes: {layout: 6, values: 384/12}, inputs: {target: [-1 .. -0.125, -2^-57 .. -2^-58, -2^-136, 2^-5 .. 1], x: [-2^143, -2^66 .. -2^65, -1024 .. -32, 32 .. 4096]}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: layout, inputs: {target: [-1 .. -0.125, 0.5 .. 1], x: [-128 .. -2, 2 .. 8]}, max_ulp: 2^35, count: 16}
        - {dtypes: float64, classes: values, inputs: {target: [-2^-863 .. 2^-1022, ±(2^-7 .. 1)], x: [-2^1024 .. -2^866, -512 .. -2, 2 .. 2048, 2^1023 .. 2^1024]}, max_ulp: 2^47, count: 512/64}
      - kind: wrong_infinity
        where:
        - {dtypes: float32, classes: {layout: 8, values: 4096/384}, inputs: {target: [-1 .. -2^-114, 2^-109 .. 1], x: ±(64 .. 2^128)}}
        - {dtypes: float64, classes: {layout: 16, values: 768/128}, inputs: {target: [-1 .. -2^-13, -2^-31 .. 1], x: [-2^1024 .. -1024, 512 .. 2^1024]}}
    softmax:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {dtypes: float32, classes: {cancelling: 3072/384, extreme: 12288/1536, large: all, layout: 128, listed: 4, masked: 8192/1024, ordered: 3072/256, outlier: all, spread: all}, max_ulp: 2^29, max_abs: 2^-20}
        - {dtypes: float32, classes: infinite, params: axis -1, max_ulp: 1, count: 12288/768}
        - {dtypes: float32, classes: spread, params: axis -1, max_ulp: 2^17, count: 4}
        - {dtypes: float64, classes: {cancelling: 3072/384, extreme: 12288/1536, large: all, layout: 128, listed: 4, masked: all, ordered: 3072/256, outlier: all, spread: all}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: spread, params: axis -1, max_ulp: 2^46, count: 4}
      - dtypes: float32
        kind: nan_lost
        reason: The floor on the logits swallows NaN.
        where: {classes: nan, params: axis -1, count: 16384/384}
    softplus:
      tried: floating
      native: [float32, float64]
      faults:
      - kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {dtypes: float32, classes: {layout: 6, values: 6144/384}, params: beta 1.0, inputs: {x: -128 .. -8}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: float32, classes: layout, params: beta 1.0, inputs: {x: -16 .. -2}, max_ulp: 2^17, count: 24}
        - {dtypes: float32, classes: values, params: beta 1.0, inputs: {x: -16 .. -2}, max_ulp: 2^20, count: 4096/256}
        - {dtypes: float32, classes: values, params: beta 2.0, inputs: {x: -64 .. -4}, max_ulp: 2^30, max_abs: 2^-20, count: 6144/384}
        - {dtypes: float32, classes: values, params: beta 2.0, inputs: {x: -8 .. -1}, max_ulp: 2^20, count: 4096/384}
        - {dtypes: float64, classes: {layout: 6, values: 768/64}, params: beta 1.0, inputs: {x: -1024 .. -32}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: layout, params: beta 1.0, inputs: {x: -16 .. -2}, max_ulp: 2^20, count: 24}
        - {dtypes: float64, classes: values, params: beta 1.0, inputs: {x: [-64 .. -2, 2 .. 4]}, max_ulp: 2^48, count: 1024/96}
        - {dtypes: float64, classes: values, params: beta 2.0, inputs: {x: -32 .. -1}, max_ulp: 2^49, count: 768/128}
        - {dtypes: float64, classes: values, params: beta 2.0, inputs: {x: -512 .. -16}, max_ulp: 2^63, max_abs: 2^-20, count: 768/64}
    softshrink:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Multiplies by a mask, so an infinity gives NaN.
        where: {classes: [layout, values], inputs: {x: ±inf}, count: 4}
    softsign: {tried: floating, native: [float32, float64]}
    sort: {tried: [bool, real], native: [int16, int32, int64, uint8, float16+]}
    sqrt:
      tried: all
      native: [signed, uint8, float64, complex]
      support: {dtypes: float32, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, 1 .. 128]}, max_ulp: 2^31, count: 48}
        - {dtypes: int16, classes: out, inputs: {x: [0, 1 .. 32768]}, max_ulp: 2^31, count: 64}
        - {dtypes: int32, classes: out, inputs: {x: [0, 1 .. 2^31]}, max_ulp: 2^31, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: [0, 1 .. 2^63]}, max_ulp: 2^31, count: 64}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256]}, max_ulp: 2^31, count: 64}
      - dtypes: float32
        kind: nan_lost
        reason: The vector kernel is NaN at infinity, and wrong for subnormals and -0.
        where: {classes: values, inputs: {x: -2^-126 .. -2^-148}, count: 128}
      - kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {dtypes: int8, classes: out, inputs: {x: -128 .. -1}, count: 32}
        - {dtypes: int16, classes: out, inputs: {x: -32768 .. -1}, count: 48}
        - {dtypes: int32, classes: out, inputs: {x: -2^31 .. -1}, count: 48}
        - {dtypes: int64, classes: out, inputs: {x: -2^56 .. -1}, count: 48}
      - dtypes: float32
        kind: nan_made
        reason: The vector kernel is NaN at infinity, and wrong for subnormals and -0.
        where: {classes: [inplace, layout, out, values], inputs: {x: inf}, count: 4}
      - dtypes: float32
        kind: zero_sign
        reason: The vector kernel is NaN at infinity, and wrong for subnormals and -0.
        where: {classes: values, inputs: {x: 0}, count: 4}
    square: {tried: numeric, native: [int32, int64, float32, float64, complex]}
    stanh: {tried: floating, native: [float32, float64]}
    std:
      tried: [floating, complex]
      native: [float32, float64]
      support: {dtypes: complex, refused: [axis -1 correction 1]}
      faults:
      - kind: inaccurate
        reason: A complex deviation is squared, where its modulus should be.
        where:
        - {dtypes: complex64, classes: {cancelling: 48/4, constant: all, exact: all, layout: all, masked: 4, near one: all, negative: all, offset: all, ordered: all, ordinary: all, outlier: all, small: all, sparse: all, spread: all, subnormal: all, zeros: all}, params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0], max_ulp: 2^32}
        - {dtypes: complex128, classes: {cancelling: 48/4, constant: all, exact: all, layout: all, masked: 4, near one: all, negative: all, offset: all, ordered: all, ordinary: all, outlier: all, small: all, sparse: all, spread: all, subnormal: all, zeros: all}, params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0], max_ulp: 2^64}
        - {dtypes: complex128, classes: large, params: [axis -1 correction 0, axis 0 correction 0], max_ulp: 256, count: 12}
      - dtypes: complex128
        kind: nan_made
        reason: A complex deviation is squared, where its modulus should be.
        where: {classes: extreme, params: [axis -1 correction 0, axis 0 correction 0], count: 4}
      - dtypes: float32
        kind: nan_made
        reason: NaN where an intermediate overflows.
        where: {classes: {cancelling: 32, extreme: 64/6, large: 16}, params: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0]}
      - dtypes: complex
        kind: wrong_dtype
        reason: A complex input gives a complex result.
        where:
        - {classes: [cancelling, nan, negative, outlier], params: [axis -1 correction 0, axis None correction 0]}
        - {classes: [constant, layout, ordinary, subnormal], params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0]}
        - {classes: [exact, extreme, infinite, large, masked, near one, offset, ordered, small, sparse, spread, zeros], params: axis None correction 0}
        - {classes: empty, params: [axis -1 correction 0, axis 0 correction 0], inputs: {x.ndim: 2, x.size: 0}, count: 1}
    subtract:
      tried: numeric
      native: [int16, int32, int64, bfloat16, float32, float64, complex]
      faults:
      - dtypes: int64
        kind: inaccurate
        reason: An operation with a Python scalar goes through float64.
        where: {classes: scalar, inputs: {x: [0, ±(1 .. 2^63)], y: [0, ±(1 .. 2^63)]}, max_ulp: 2^65, count: 384}
      - dtypes: complex
        kind: nan_made
        reason: Computed as a complex scale and shift, which spreads an infinity to the other part.
        where: {classes: scalar, inputs: {x: [-4 .. -2, 0.5 .. 2, inf, nan], y: [-4 .. -2, 0.5 .. 2, inf, nan]}, count: 24}
    sum: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    swiglu:
      tried: floating
      support: {dtypes: [float32, float64], refused: [mixed float16+]}
      reason: Multiplies x by y first, and overflows.
      faults:
      - kind: nan_made
        where:
        - {dtypes: float32, classes: {layout: 4, values: 384/24}, inputs: {x: -2^128 .. -64, y: [-2^128 .. -2^23, -1024 .. -2, 1 .. 2^128]}}
        - {dtypes: float64, classes: {layout: 4, values: 96/12}, inputs: {x: [-2^1024 .. -2^149, -65536 .. -32768], y: [-2^1024 .. -2^288, -2^106, -128 .. -2, 1 .. 128, 2^31 .. 2^53, 2^137 .. 2^1024]}}
      - kind: wrong_infinity
        where:
        - {dtypes: float32, classes: values, inputs: {x: [-128 .. -1, 1 .. 2], y: [-2^128 .. -2^126, 2^127 .. 2^128]}, count: 32}
        - {dtypes: float64, classes: values, inputs: {x: [-512 .. -2, 1 .. 2], y: ±(2^1023 .. 2^1024)}, count: 24}
    take: {tried: all, native: [bool, int32, int64, bfloat16, float32, float64, complex]}
    take_along_axis: {tried: all, native: [int16, int32, int64, uint8, float32, float64]}
    tan: {tried: all, native: [signed, uint8, float32, float64, complex]}
    tanh:
      tried: all
      native: [signed, uint8, float32, float64, complex]
      faults:
      - kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {dtypes: int8, classes: out, inputs: {x: [0, ±(1 .. 128)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int16, classes: out, inputs: {x: [0, ±(1 .. 32768)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int32, classes: out, inputs: {x: [0, ±(1 .. 2^31)]}, max_ulp: 2^32, count: 96}
        - {dtypes: int64, classes: out, inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^32, count: 96}
        - {dtypes: uint8, classes: out, inputs: {x: [0, 1 .. 256]}, max_ulp: 2^31, count: 64}
    tanhshrink: {tried: all, native: [float32, float64]}
    threshold:
      tried: real
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Multiplies by a mask, so an infinity gives NaN.
        where: {classes: values, inputs: {x: -inf}, count: 4}
    tile: {tried: all, native: [bool, signed, uint8, float16, float32, float64, complex]}
    topk: {tried: real, native: [int32, int64, float16, float32, float64]}
    trace:
      tried: numeric
      native: [int32, int64, float16, float32, float64, complex]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: The sum or the count is kept in float16.
        where: {classes: [extreme, sparse], max_ulp: 8}
    trapezoid: {tried: floating, native: [float32, float64]}
    tril: {tried: all, native: [bool, int32, int64, float16, float32, float64, complex]}
    triplet_margin_loss:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: An infinite loss is clipped to the greatest float32.
        where: {classes: {infinite: 4, masked: all}}
    triu: {tried: all, native: [bool, int32, int64, float16, float32, float64, complex]}
    trunc:
      tried: real
      native: [int32, int64, float32, float64]
      faults:
      - dtypes: int64
        kind: inaccurate
        reason: Integers pass through floating point.
        where: {classes: {inplace: 8, layout: 8, values: 512}, inputs: {x: ±(2^53 .. 2^63)}, max_ulp: 2^65}
    trunc_divide:
      tried: real
      native: [signed, uint8, float16+]
      faults:
      - kind: crash
        reason: The lowest integer over -1 kills the process.
        where:
        - {dtypes: int32, classes: trap, inputs: {x: -2^31, x.ndim: 1, x.size: 1, y: -1}, count: 1}
        - {dtypes: int64, classes: trap, inputs: {x: -2^63, x.ndim: 1, x.size: 1, y: -1}, count: 1}
    unique_values:
      tried: [bool, real]
      native: [int32, int64, float32, float64]
      faults:
      - dtypes: [int32, int64, float32, float64]
        kind: wrong_shape
        reason: An empty input keeps its shape.
        where: {classes: empty}
    vander: {tried: real, native: [int32, int64, float32, float64]}
    var:
      tried: [floating, complex]
      native: [float32, float64]
      support: {dtypes: complex, refused: [axis -1 correction 1]}
      faults:
      - kind: inaccurate
        reason: A complex deviation is squared, where its modulus should be.
        where:
        - {dtypes: complex64, classes: {cancelling: 48/4, constant: all, exact: all, layout: all, masked: 4, near one: all, negative: all, offset: all, ordered: all, ordinary: all, outlier: all, small: all, sparse: all, spread: all, subnormal: all, zeros: all}, params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0], max_ulp: 2^33}
        - {dtypes: complex128, classes: {cancelling: 48/4, constant: all, exact: all, layout: all, masked: 4, near one: all, negative: all, offset: all, ordered: all, ordinary: all, outlier: all, small: all, sparse: all, spread: all, subnormal: all, zeros: all}, params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0], max_ulp: 2^64}
        - {dtypes: complex128, classes: large, params: [axis -1 correction 0, axis 0 correction 0], max_ulp: 512, count: 12}
      - dtypes: complex128
        kind: nan_made
        reason: A complex deviation is squared, where its modulus should be.
        where: {classes: extreme, params: [axis -1 correction 0, axis 0 correction 0], count: 4}
      - dtypes: complex
        kind: wrong_dtype
        reason: A complex input gives a complex result.
        where:
        - {classes: [cancelling, nan, negative, outlier], params: [axis -1 correction 0, axis None correction 0]}
        - {classes: [constant, layout, ordinary, subnormal], params: [axis -1 correction 0, axis 0 correction 0, axis None correction 0]}
        - {classes: [exact, extreme, infinite, large, masked, near one, offset, ordered, small, sparse, spread, zeros], params: axis None correction 0}
        - {classes: empty, params: [axis -1 correction 0, axis 0 correction 0], inputs: {x.ndim: 2, x.size: 0}, count: 1}
    vecdot:
      tried: numeric
      native: [int32, int64, float32, float64, complex]
      faults:
      - dtypes: int32
        kind: wrong_dtype
        reason: int32 gives int64.
    vector_norm:
      tried: [floating, complex]
      native: [float32, float64, complex]
      faults:
      - dtypes: [float32, float64, complex]
        kind: nan_lost
        reason: The maximum skips NaN.
        where: {classes: nan, params: order inf axis -1, count: 6}
    view_as_real: {native: complex}
    where:
      tried: all
      native: [bool, int64, complex]
      support:
      - {dtypes: int32, refused: [scalar]}
      - {dtypes: [float32, float64], refused: [{scalar: 8}]}
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where:
        - {classes: scalar, inputs: {condition: [0, 1], x: [-2^1024 .. -2^1023, -2^127 .. -2^102, -2^23 .. -0.125, -2^-1074 .. 2^-996, 2^-278 .. 2^-277, 2^-4 .. 65536, 2^1023 .. inf, nan], y: [-inf, -2^513 .. -2^512, -128 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-512, 2^-69 .. 2^53, 2^173 .. 2^174, 2^512 .. 2^1024, nan]}, max_ulp: 2^58, max_abs: 2^-20, count: 128/4}
        - {classes: scalar, inputs: {condition: [0, 1], x: [-2^1024 .. -2^1023, -2^127 .. -2^102, -2^23 .. -0.125, -2^-1074 .. 2^-1022, 2^-278 .. 2^-277, 2^-4 .. 65536, 2^1023 .. inf, nan], y: [-inf, -2^513 .. -2^512, -128 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 0, 2^-512, 2^-69 .. 2^174, 2^512 .. 2^1024, nan]}, max_ulp: 2^27, count: 128/4}
      - dtypes: float64
        kind: wrong_infinity
        reason: A Python scalar is held as float32.
        where: {classes: scalar, inputs: {condition: [0, 1], x: [-2^1024 .. -2^1023, -2^127 .. -2^102, -2^23 .. -0.125, -2^-1074 .. 2^-1022, 2^-278 .. 2^-277, 2^-4 .. 65536, 2^996 .. inf, nan], y: [-inf, -2^513 .. -2^512, -128 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 0, 2^-512, 2^-69 .. 2^174, 2^512 .. 2^1024, nan]}, count: 128}
  torch:cpu:
    abs:
      tried: all
      native: [signed, uint8, floating, complex]
      faults:
      - dtypes: float8
        kind: zero_sign
        reason: float8 abs keeps the sign of -0.
        where: {classes: values, inputs: {x: 0}, count: 4}
    acos:
      tried: all
      native: [bool, integer, float16+, complex]
      faults:
      - dtypes: complex128
        kind: inaccurate
        platform_dependent: true
        reason: The real part is lost near 1.
        where: {classes: [inplace, layout, out, values], inputs: {x: 1}, max_ulp: 2^62, max_abs: 2^-20, count: 4}
    acosh: {tried: all, native: [bool, integer, float16+, complex]}
    adaptive_avg_pool1d: {tried: floating, native: float16+}
    adaptive_max_pool1d: {tried: floating, native: float16+}
    add:
      tried: all
      native: [bool, signed, uint8, float16+, complex]
      faults:
      - dtypes: float16
        kind: nan_made
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where: {classes: wide scalar, inputs: {x: -inf, y: 65536 .. 2^19}, count: 4}
      - kind: nan_made
        reason: Complex y is multiplied by 1 or -1, which spreads an infinity or NaN to its other part.
        where:
        - {dtypes: complex64, classes: {broadcast: 512, inplace: 12, layout: 24, mixed bool: 4, mixed complex128: 4, mixed uint8: 4, out: 12, values: 96}, inputs: {x: [0, 2^-126 .. 2^-125, 2^-31 .. 128, 2^65 .. 2^66, inf, nan], y: [inf, nan]}}
        - {dtypes: complex64, classes: {mixed float16+: 12, mixed signed: 4}, inputs: {x: [-2^63, -128 .. -64, -8 .. -1, 0 .. 2^-1022, 2^-126 .. 2^-125, 2^-14, 1 .. 65536, 2^24 .. 2^32, 2^64 .. 2^65, 2^512 .. 2^513], y: [-inf, nan]}}
        - {dtypes: complex128, classes: {broadcast: 512, inplace: 12, layout: 24, mixed bool: 4, mixed complex64: 4, mixed float16+: 12, mixed signed: 4, mixed uint8: 4, out: 12}, inputs: {x: [-2^63, -128 .. -64, -8 .. -1, 0 .. 2^-1021, 2^-126, 2^-30 .. 65536, 2^24 .. 2^32, 2^64 .. 2^65, 2^512 .. 2^514, inf, nan], y: [±inf, nan]}}
        - {dtypes: complex128, classes: values, inputs: {x: [0 .. 2^-1021, 2^-31 .. 2^-14, 2^-4 .. 128, 2^513 .. 2^514, inf, nan], y: [inf, nan]}, count: 96}
      - dtypes: float16
        kind: wrong_infinity
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where: {classes: wide scalar, inputs: {x: -65536 .. -16, y: 65536}, count: 8}
    addcdiv: {native: [float16+, complex], unsupported: float8}
    addcmul: {tried: numeric, native: [signed, uint8, float16+, complex]}
    addmm: {tried: numeric, native: [signed, uint8, floating, complex]}
    all: {native: all}
    angle: {native: [float16+, complex], unsupported: float8}
    any: {native: all}
    arange: {tried: real, native: [signed, uint8, float16+]}
    argmax: {tried: [bool, real], native: [signed, uint8, float16+]}
    argmin: {tried: [bool, real], native: [signed, uint8, float16+]}
    argsort: {native: [bool, integer, float16+], unsupported: float8}
    asin: {tried: all, native: [bool, integer, float16+, complex]}
    asinh: {tried: all, native: [bool, integer, float16+, complex]}
    astype:
      native: [bool, integer, float8, float16, bfloat16, float32, complex]
      support: {dtypes: float64, notes: subnormals flushed}
      reason: Rounds twice, by way of float32.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: int32, classes: to bfloat16, inputs: {x: ±(2^26 .. 2^31)}, max_ulp: 1, count: 16}
        - {dtypes: int64, classes: to bfloat16, inputs: {x: ±(2^26 .. 2^63)}, max_ulp: 1, count: 32}
        - {dtypes: uint32, classes: to bfloat16, inputs: {x: 2^26 .. 2^31}, max_ulp: 1, count: 8}
        - {dtypes: uint64, classes: to bfloat16, inputs: {x: 2^26 .. 2^63}, max_ulp: 1, count: 16}
        - {dtypes: float64, classes: {to bfloat16: 24, to float16: 24, to float8_e4m3fn: 48/4, to float8_e5m2: 48/4}, inputs: {x: [±(2^-133 .. 2^-132), ±(2^-24 .. 2^-12), ±(2^-9 .. 2^-8), ±(0.5 .. 4096)]}, max_ulp: 1}
      - dtypes: float64
        kind: subnormals_flushed
        where:
        - {classes: to float16, inputs: {x: ±(2^-25 .. 2^-24)}, count: 4}
        - {classes: to float8_e4m3fn, inputs: {x: ±(2^-10 .. 2^-9)}, count: 4}
        - {classes: to float8_e5m2, inputs: {x: ±(2^-17 .. 2^-16)}, count: 4}
      - dtypes: float64
        kind: wrong_infinity
        where: {classes: to float8_e5m2, inputs: {x: ±(32768 .. 65536)}, count: 4}
    atan: {tried: all, native: [bool, integer, float16+, complex]}
    atan2: {native: [bool, integer, float16+], unsupported: float8}
    atanh: {tried: all, native: [bool, integer, float16+, complex]}
    attention:
      tried: floating
      native: float16+
      faults:
      - kind: inaccurate
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {dtypes: float16, classes: {constant: 6, exact: 8, extreme: 4, infinite: 4, nan: 6, near one: 4, ordinary: 4, outlier: 4, sparse: 4}, max_ulp: 16}
        - {dtypes: float16, classes: [constant, ordered, ordinary], params: causal True scale 0.25, max_ulp: 1024, max_abs: 2^-9, count: 4}
        - {dtypes: float16, classes: {exact: 16, extreme: 8, ordered: 12, ordinary: 48/4, outlier: 24, small: 12, spread: 4}, max_ulp: 128}
        - {dtypes: float16, classes: {infinite: 4, layout: 6}, params: causal True scale 0.25, max_ulp: 2}
        - {dtypes: bfloat16, classes: {constant: 4, exact: 4, extreme: 4, nan: 4, ordered: 6, ordinary: 12, outlier: 4, sparse: 4}, max_ulp: 256, max_abs: 2^-6}
        - {dtypes: bfloat16, classes: {constant: 12, exact: 16, extreme: 8, infinite: 8, layout: 6, nan: 8, near one: 4, ordered: 12, ordinary: 64/4, outlier: 32, sparse: 4}, max_ulp: 8}
      - dtypes: [float16, bfloat16, float32]
        kind: nan_lost
        reason: A row of scores that holds NaN gives 0.
        where: {classes: nan, count: 96/16}
      - dtypes: float64
        kind: nan_lost
        platform_dependent: true
        reason: A row of scores that holds NaN gives 0.
        where: {classes: nan, count: 96/16}
      - dtypes: float16
        kind: subnormals_flushed
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where: {classes: subnormal, count: 8}
    attention_additive_mask:
      tried: floating
      native: float16+
      reason: The softmax weights are rounded to the dtype before they meet the values.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {constant: 4, infinite: 24, layout: 16, nan: 24, near one: 4, ordered: 4, small: 4, sparse: 4, subnormal: 4, zeros: 8}, max_ulp: 16}
        - {dtypes: float16, classes: {exact: 12, extreme: 48/4, ordinary: 64/4, outlier: 48/4, spread: 12}, max_ulp: 128}
        - {dtypes: float16, classes: {exact: 4, extreme: 6, infinite: 4, nan: 4, ordinary: 4, outlier: 4}, max_ulp: 2048, max_abs: 2^-7}
        - {dtypes: bfloat16, classes: {constant: 6, extreme: 32, infinite: 32, layout: 24, nan: 32, near one: 6, ordered: 6, ordinary: 64/6, outlier: 48/4, sparse: 6, spread: 4, zeros: 6}, max_ulp: 32}
        - {dtypes: bfloat16, classes: {constant: 4, exact: 4, extreme: 16, infinite: 16, layout: 4, nan: 16, near one: 4, ordinary: 16, outlier: 8, small: 4, subnormal: 4, zeros: 4}, max_ulp: 64, max_abs: 2^-6}
        - {dtypes: bfloat16, classes: {exact: 6, masked: 4, small: 4, spread: 4, subnormal: 4}, max_ulp: 4}
      - dtypes: float16
        kind: nan_made
        where: {classes: masked, count: 6}
    attention_boolean_mask:
      tried: floating
      native: float16+
      faults:
      - kind: inaccurate
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {dtypes: float16, classes: {constant: 12, exact: 4, infinite: 12, large: 4, layout: 12, masked: 4, nan: 12, ordinary: 48/4, outlier: 32}, max_ulp: 64}
        - {dtypes: float16, classes: {extreme: 12, ordered: 6, small: 4, sparse: 4, spread: 4}, max_ulp: 8}
        - {dtypes: float16, classes: ordinary, max_ulp: 1024, max_abs: 2^-9, count: 4}
        - {dtypes: bfloat16, classes: {constant: 4, exact: 4, extreme: 4, infinite: 4, layout: 4, nan: 4, ordinary: 12, outlier: 4}, max_ulp: 128, max_abs: 2^-6}
        - {dtypes: bfloat16, classes: {constant: 6, extreme: 12, infinite: 16, masked: 4, nan: 12, ordered: 4, ordinary: 64/4, outlier: 32, sparse: 4, spread: 4}, max_ulp: 32}
        - {dtypes: bfloat16, classes: {exact: 4, large: 4, layout: 16, near one: 4}, max_ulp: 4}
    avg_pool1d: {tried: floating, native: float16+}
    avg_pool2d: {tried: floating, native: float16+}
    bartlett_window:
      tried: floating
      native: float16+
      faults:
      - kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {dtypes: float16, classes: ordinary, params: [size 1025 periodic True, size 7 periodic False, size 7 periodic True], max_ulp: 4, count: 192}
        - {dtypes: float16, classes: ordinary, params: size 64 periodic False, max_ulp: 32, count: 16}
        - {dtypes: bfloat16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True], max_ulp: 32768, max_abs: 2^-5, count: 48}
        - {dtypes: bfloat16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 7 periodic False, size 7 periodic True], max_ulp: 8, count: 128}
    batch_norm:
      tried: floating
      native: float16+
      faults:
      - kind: inaccurate
        reason: A strided input is normalised with intermediates in the dtype.
        where:
        - {dtypes: float16, classes: layout, max_ulp: 16, count: 64}
        - {dtypes: bfloat16, classes: layout, max_ulp: 32, max_abs: 0.125, count: 8}
        - {dtypes: bfloat16, classes: layout, max_ulp: 8, count: 96}
    bessel_j0:
      tried: [bool, real]
      native: [bool, integer, float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: Only about six digits are right in places.
        where:
        - {classes: [layout, out], inputs: {x: ±(1 .. 16)}, max_ulp: 2^35, count: 192}
        - {classes: values, inputs: {x: ±(1 .. 32)}, max_ulp: 2^46, count: 6144/512}
        - {classes: values, inputs: {x: ±(4 .. 8)}, max_ulp: 2^51, max_abs: 2^-20, count: 4}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity, where the limit is 0.
        where: {classes: [layout, out, values], inputs: {x: ±inf}, count: 4}
    bessel_j1:
      tried: [bool, real]
      native: [bool, integer]
      support: {dtypes: [float32, float64], notes: subnormals flushed}
      faults:
      - dtypes: float32
        kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where: {classes: values, inputs: {x: ±(2^-126 .. 2^-121)}, max_ulp: 512, count: 48/4}
      - dtypes: float64
        kind: inaccurate
        reason: Only about six digits are right in places.
        where:
        - {classes: [layout, out], inputs: {x: [-16 .. -1, 2 .. 16]}, max_ulp: 2^32, count: 192}
        - {classes: values, inputs: {x: [-2^-1016 .. 2^-1016, ±(1 .. 32)]}, max_ulp: 2^46, count: 6144/768}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity, where the limit is 0.
        where: {classes: [layout, out, values], inputs: {x: ±inf}, count: 4}
    bessel_y0:
      tried: [bool, real]
      native: [bool, integer, float32, float64]
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: Only about six digits are right in places.
        where:
        - {classes: [layout, out], inputs: {x: 1 .. 16}, max_ulp: 2^31, count: 96}
        - {classes: values, inputs: {x: 1 .. 32}, max_ulp: 2^45, count: 3072/384}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity, where the limit is 0.
        where: {classes: [layout, out, values], inputs: {x: inf}, count: 4}
    bessel_y1:
      tried: [bool, real]
      native: [bool, integer, float64]
      support: {dtypes: float32, notes: subnormals flushed}
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: Only about six digits are right in places.
        where:
        - {classes: [layout, out], inputs: {x: 2 .. 16}, max_ulp: 2^36, count: 96}
        - {classes: values, inputs: {x: 2 .. 32}, max_ulp: 2^48, count: 2048/256}
        - {classes: values, inputs: {x: 4 .. 8}, max_ulp: 2^51, max_abs: 2^-19, count: 4}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity, where the limit is 0.
        where: {classes: [layout, out, values], inputs: {x: inf}, count: 4}
    binary_cross_entropy:
      tried: floating
      support: {dtypes: float16+, refused: [mixed float16+]}
      faults:
      - kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {dtypes: float16, classes: {layout: 4, values: 32}, inputs: {target: 2^-8 .. 1, x: 2^-4 .. 1}, max_ulp: 2}
        - {dtypes: bfloat16, classes: values, inputs: {target: 2^-5 .. 1, x: 0.125 .. 1}, max_ulp: 2, count: 24}
    binary_cross_entropy_with_logits:
      tried: floating
      native: float16
      support: {dtypes: [bfloat16, float32, float64], notes: subnormals flushed}
      reason: Two large terms cancel, and a small loss vanishes.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {layout: 48, values: 3072/512}, inputs: {target: [0, 2^-24 .. 1], x: [-65536 .. -0.5, 0.5 .. 8]}, max_ulp: 128}
        - {dtypes: float16, classes: values, inputs: {target: [0, 2^-16 .. 2^-6], x: -65536 .. -2}, max_ulp: 32768, count: 256/12}
        - {dtypes: bfloat16, classes: layout, inputs: {target: [0, 2^-7 .. 0.125], x: -4 .. -2}, max_ulp: 64, max_abs: 2^-4, count: 12}
        - {dtypes: bfloat16, classes: {layout: 48, values: 3072/384}, inputs: {target: [0, 2^-133 .. 1], x: [-2^128 .. -0.5, 0.5 .. 8]}, max_ulp: 8}
        - {dtypes: bfloat16, classes: values, inputs: {target: [0, 2^-127 .. 0.25], x: -2^128 .. -1}, max_ulp: 65536, count: 1536/128}
        - {dtypes: float32, classes: layout, inputs: {target: [0, 2^-7 .. 0.5], x: -512 .. -2}, max_ulp: 64, count: 16}
        - {dtypes: float32, classes: layout, inputs: {target: 0, x: -64 .. -8}, max_ulp: 2^29, max_abs: 2^-19, count: 4}
        - {dtypes: float32, classes: values, inputs: {target: [0, 2^-149 .. 2^-64, 2^-21 .. 0.5], x: -2^128 .. -1}, max_ulp: 2^20, count: 1536/192}
        - {dtypes: float32, classes: values, inputs: {target: [0, 2^-127 .. 2^-20], x: -2^128 .. -8}, max_ulp: 2^32, count: 384/24}
        - {dtypes: float64, classes: layout, inputs: {target: [0, 2^-7 .. 0.125], x: -16384 .. -2}, max_ulp: 2^24, count: 16}
        - {dtypes: float64, classes: layout, inputs: {target: 0 .. 2^-1051, x: -128 .. -64}, max_ulp: 2^63, max_abs: 2^-20, count: 4}
        - {dtypes: float64, classes: values, inputs: {target: 0 .. 0.5, x: [-2^1014 .. -2^51, -1024 .. -1]}, max_ulp: 2^43, count: 384/96}
        - {dtypes: float64, classes: values, inputs: {target: 0 .. 2^-53, x: -2^1024 .. -32}, max_ulp: 2^64, count: 96/4}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: {layout: 4, values: 96/4}, inputs: {target: [0, 2^-24 .. 2^-14], x: -65536 .. -8}}
    bincount: {tried: integer, native: [signed, uint8]}
    bitwise_and: {native: [bool, integer]}
    bitwise_invert: {tried: [bool, integer], native: [bool, signed, uint8]}
    bitwise_left_shift: {tried: integer, native: [signed, uint8]}
    bitwise_or: {native: [bool, integer]}
    bitwise_right_shift: {tried: integer, native: [signed, uint8]}
    bitwise_xor: {native: [bool, integer]}
    blackman_window:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True], max_ulp: 128, count: 512}
        - {dtypes: float16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True], max_ulp: 4096, max_abs: 2^-9, count: 48}
        - {dtypes: float16, classes: ordinary, params: [size 7 periodic False, size 7 periodic True], max_ulp: 16}
        - {dtypes: bfloat16, classes: ordinary, max_ulp: 8, count: 384}
        - {dtypes: bfloat16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True], max_ulp: 32768, max_abs: 2^-4, count: 192}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True], count: 8}
    bmm:
      tried: numeric
      native: [signed, uint8, float16, float32, float64, complex]
      support: {dtypes: bfloat16, notes: subnormals flushed}
    ceil: {tried: real, native: [integer, float16+]}
    celu: {tried: floating, native: float16+}
    clip:
      tried: real
      native: [signed, uint8, bfloat16, float32, float64]
      support: {dtypes: float16, refused: [{wide scalar: 6}]}
    complex:
      support: {dtypes: [float32, float64], refused: [mixed float32, mixed float64]}
    concat: {native: all}
    conj:
      native: [signed, uint8, float16+, complex]
      support: {dtypes: [uint16, uint32, uint64, float8], refused: [out]}
    conv1d:
      tried: floating
      native: float16+
      faults:
      - dtypes: bfloat16
        kind: nan_made
        platform_dependent: true
        reason: An infinity or NaN reaches outputs whose windows do not hold it.
        where: {classes: {infinite: 48/8, nan: 32}, params: stride 1 padding 1 dilation 1 groups 1}
    conv2d:
      tried: floating
      native: float16+
      faults:
      - dtypes: bfloat16
        kind: nan_made
        platform_dependent: true
        reason: An infinity or NaN reaches outputs whose windows do not hold it.
        where: {classes: {infinite: 48/8, masked: 12, nan: 8}, params: stride 1 padding 1 groups 1}
    copysign: {native: [bool, integer, float16+], unsupported: float8}
    cos: {tried: all, native: [bool, integer, float16+, complex]}
    cosh:
      tried: all
      native: [bool, integer, float16+, complex]
      faults:
      - kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/pull/184359
        where:
        - {dtypes: [signed, bfloat16], classes: values, inputs: {x: ±(64 .. 128)}, count: 4}
        - {dtypes: [uint8, uint16, uint64], classes: values, inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: uint32, classes: [layout, out, values], inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: ±(64 .. 128)}, count: 96}
        - {dtypes: float64, classes: values, inputs: {x: ±(512 .. 1024)}, count: 32}
    cosine_similarity:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {cancelling: 4, exact: 4, large: 4, near one: 4, negative: 4, offset: 6, ordered: 6, outlier: 8, small: 4}, max_ulp: 16}
        - {dtypes: float16, classes: {constant: 12, layout: 24, ordinary: 512/4, spread: 64/4}, max_ulp: 128}
        - {dtypes: float16, classes: {extreme: all, spread: 48/4}, max_ulp: 32768}
        - {dtypes: float16, classes: {ordinary: 8, outlier: 4}, max_ulp: 1024, max_abs: 2^-9}
        - {dtypes: float16, classes: sparse, max_ulp: 2, count: 4}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 12, exact: 6, layout: 6, near one: 4, negative: 4, offset: 6, ordered: 16, ordinary: 384/4, outlier: 12, small: 4, spread: 8}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {constant: 4, exact: 4, layout: 12, negative: 4, offset: 4, ordinary: 96/4, outlier: 4, spread: 4}, max_ulp: 65536, max_abs: 2^-5}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: spread, count: 6}
    count_nonzero:
      native: [bool, signed, uint8, float16+, complex]
      support: {dtypes: [uint16, uint32, uint64, float8], refused: [axis None]}
    cross:
      tried: numeric
      native: [signed, uint8, float16+, complex]
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {large: 4, ordinary: 4, outlier: 4, small: all}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {cancelling: 4, large: 4, ordinary: 6, small: all}, max_ulp: 8}
      - dtypes: float16
        kind: nan_made
        where: {classes: extreme, count: 6}
    cross_entropy:
      tried: floating
      native: float16+
      reason: The sum of the exponentials is rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {exact: 4, extreme: 4, outlier: 64/4}, params: reduction none ignore_index -100, max_ulp: 8}
        - {dtypes: float16, classes: {negative: 8, ordinary: 24, spread: 6}, params: reduction none ignore_index -100, max_ulp: 128}
        - {dtypes: float16, classes: {negative: 4, spread: 6}, params: reduction none ignore_index -100, max_ulp: 2048, max_abs: 2^-8}
        - {dtypes: bfloat16, classes: {exact: 4, extreme: 4, infinite: 4, large: 4, layout: 6, masked: 4, negative: 6, ordinary: 24, outlier: 32, spread: 4, zeros: 4}, params: reduction none ignore_index -100, max_ulp: 8}
        - {dtypes: bfloat16, classes: [negative, ordinary, spread], params: reduction none ignore_index -100, max_ulp: 32768, max_abs: 2^-4, count: 4}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: spread, params: reduction none ignore_index -100, count: 4}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: [constant, spread], params: reduction none ignore_index -100, count: 4}
    cummax: {tried: [bool, real], native: [bool, signed, uint8, float16+]}
    cummin: {tried: [bool, real], native: [bool, signed, uint8, float16+]}
    cumulative_prod: {native: [bool, integer, float16+], unsupported: float8}
    cumulative_sum: {tried: all, native: [bool, integer, float16+, complex]}
    deg2rad: {native: [bool, integer, float16+], unsupported: float8}
    dequantize:
      native: [int8, int32, uint8]
      unsupported: [int16, uint16, float8]
      faults:
      - dtypes: int32
        kind: inaccurate
        reason: Subtracting the zero point overflows int32.
        where: {classes: values, params: scale 3.0 zero_point 101, inputs: {x: -2^31 .. -2^30}, max_ulp: 2^32, count: 4}
    diff:
      tried: numeric
      native: [signed, uint8, float16+, complex]
      faults:
      - dtypes: complex
        kind: nan_made
        reason: Complex y is multiplied by 1 or -1, which spreads an infinity or NaN to its other part.
        where: {classes: {infinite: 12288/1536, masked: all, nan: 6144/768}}
    digamma:
      native: [bool, integer, float16+]
      unsupported: float8
      faults:
      - dtypes: float64
        kind: inaccurate
        reason: Loses digits near the negative poles.
        where:
        - {classes: {inplace: 4, layout: 4, out: 4, values: 384/48}, inputs: {x: -2^45 .. -0.5}, max_ulp: 2^49}
        - {classes: values, inputs: {x: -16 .. -0.5}, max_ulp: 2^52, count: 16}
    divide: {tried: all, native: [bool, integer, float16+, complex]}
    dot: {tried: numeric, native: [signed, uint8, float16+, complex]}
    einsum:
      tried: numeric
      native: [signed, uint8, float16, float32, float64, complex]
      support: {dtypes: bfloat16, notes: subnormals flushed}
    elu: {tried: floating, native: float16+}
    entr:
      native: [bool, integer, float16+]
      unsupported: float8
      faults:
      - dtypes: bfloat16
        kind: wrong_infinity
        reason: The logarithm is rounded to bfloat16, and the product overflows.
        where: {classes: values, inputs: {x: 2^121 .. 2^122}, count: 4}
    equal:
      native: all
      faults:
      - dtypes: [float8_e5m2, float16]
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where: {classes: wide scalar, inputs: {x: [0, inf], y: [2^-30, 65536 .. 2^19]}, max_ulp: 1, count: 4}
    erf:
      native: [bool, integer, float16, float32, float64]
      unsupported: float8
      support: {dtypes: bfloat16, notes: subnormals flushed}
      reason: The vector kernel's approximation is poor near 0.
      faults:
      - kind: inaccurate
        platform_dependent: true
        where:
        - {dtypes: float16, classes: values, inputs: {x: ±(2^-15 .. 2^-11)}, max_ulp: 8, count: 1536/96}
        - {dtypes: bfloat16, classes: {inplace: 48, layout: 48, out: 48, values: 32768/2048}, inputs: {x: ±(2^-126 .. 2^-17)}, max_ulp: 32768, max_abs: 2^-19}
        - {dtypes: bfloat16, classes: values, inputs: {x: ±(2^-22 .. 2^-14)}, max_ulp: 8, count: 768/48}
      - dtypes: float16
        kind: subnormals_flushed
        platform_dependent: true
        where: {classes: values, inputs: {x: ±(2^-23 .. 2^-14)}, count: 1024/64}
    erfc: {native: [bool, integer, float16+], unsupported: float8}
    erfcx:
      tried: [bool, real]
      native: [bool, integer, float32, float64]
      faults:
      - kind: inaccurate
        reason: The rounding of x squared is magnified by exp.
        where:
        - {dtypes: float32, classes: values, inputs: {x: -16 .. -4}, max_ulp: 128, count: 384/32}
        - {dtypes: float64, classes: [layout, out], inputs: {x: -16 .. -8}, max_ulp: 64, count: 4}
        - {dtypes: float64, classes: values, inputs: {x: -32 .. -4}, max_ulp: 1024, count: 384/16}
    erfinv: {native: [bool, integer, float16+], unsupported: float8}
    exp: {tried: all, native: [bool, integer, float16+, complex]}
    exp2: {tried: all, native: [bool, integer, float16+, complex]}
    expm1: {tried: all, native: [bool, integer, float16+, complex]}
    eye: {tried: all, native: [bool, signed, uint8, floating, complex]}
    fake_quantize: {tried: floating, native: float16+}
    flip:
      native: [bool, signed, uint8, float16+, complex]
      support: {dtypes: [uint16, uint32, uint64, float8], refused: [axis 1]}
      faults:
      - dtypes: [uint16, uint32, uint64, float8]
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where:
        - {dtypes: [uint16, uint32, uint64], classes: ordinary, params: axis 0, inputs: {x.ndim: 2, x.size: 4 .. 8}, count: 1}
        - {classes: outlier, params: axis 0, inputs: {x.ndim: 2, x.size: 65536 .. 2^17}, count: 1/0}
        - {dtypes: float8, classes: exact, params: axis 0, inputs: {x.ndim: 2, x.size: 4 .. 8}, count: 1}
    float_power:
      native: all
      reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
      faults:
      - dtypes: [float8_e5m2, float16+]
        kind: nan_made
        where: {classes: scalar, inputs: {x: -inf, y: ±0.5}, count: 4}
      - dtypes: floating
        kind: wrong_infinity
        where: {classes: scalar, inputs: {x: 0, y: -0.5}, count: 4}
      - dtypes: floating
        kind: zero_sign
        where: {classes: scalar, inputs: {x: 0, y: 0.5}, count: 4}
    floor: {tried: real, native: [integer, float16+]}
    floor_divide:
      tried: real
      native: [signed, uint8, float16+]
      faults:
      - kind: inaccurate
        reason: The quotient is formed from intermediates in the dtype.
        link: https://github.com/pytorch/pytorch/issues/193754
        where:
        - {dtypes: float16, classes: {broadcast: 12, layout: 4, values: 256/12}, inputs: {x: ±(2^-5 .. 65536), y: [-64 .. -2^-16, 2^-17 .. 32]}, max_ulp: 2}
        - {dtypes: bfloat16, classes: {broadcast: 4, values: 192/24}, inputs: {x: [-2^110 .. -2^66, -2^26 .. -2^-25, -2^-67 .. -2^-107, 2^-114 .. 2^-23, 2^-9 .. 2^25, 2^123 .. 2^124], y: [-2^59 .. -2^58, -8 .. -2^-17, -2^-41 .. -2^-90, 2^-122 .. 2^-26, 2^-10 .. 65536, 2^100 .. 2^115]}, max_ulp: 2}
        - {dtypes: bfloat16, classes: mixed int16, inputs: {x: -32768, y: -128 .. -64}, max_ulp: 1, count: 4}
        - {dtypes: bfloat16, classes: mixed int64, inputs: {x: 2^56 .. 2^57, y: 2^45 .. 2^46}, max_ulp: 1, count: 4}
    fmax: {tried: [bool, real], native: [bool, signed, uint8, float16+]}
    fmin: {tried: [bool, real], native: [bool, signed, uint8, float16+]}
    fmod:
      tried: real
      native: [signed, uint8]
      support: {dtypes: float16+, notes: subnormals flushed}
      reason: The vector kernel gives NaN where the quotient overflows.
      link: https://github.com/pytorch/pytorch/issues/193753
      faults:
      - dtypes: float16
        kind: nan_made
        where: {classes: wide scalar, inputs: {x: [-65536 .. -2^-24, 0, 2^-24 .. 4, 64 .. 65536], y: 2^-30}, count: 128}
      - kind: nan_made
        platform_dependent: true
        where:
        - {dtypes: bfloat16, classes: broadcast, inputs: {x: ±(2^127 .. 2^128), y: [-2^-25 .. -2^-126, 2^-126 .. 2^-54, 2^-26 .. 2^-23, ±(2^-4 .. 1)]}, count: 96}
        - {dtypes: bfloat16, classes: {inplace: 6, layout: 8, out: 6, scalar: 12, values: 1024/64}, inputs: {x: [-2^128 .. -32, 8 .. 2^128], y: [-0.5 .. -2^-126, 2^-126 .. 1]}}
        - {dtypes: float32, classes: {broadcast: 64, inplace: 4, layout: 4, out: 4, scalar: 12, values: 768/48}, inputs: {x: [-2^128 .. -8, 4 .. 2^128], y: [-1 .. -2^-126, 2^-126 .. 2^-9, 2^-4 .. 1]}}
        - {dtypes: float64, classes: {broadcast: 96, inplace: 4, layout: 6, out: 4, scalar: 24}, inputs: {x: [-2^127 .. -2^102, 2^52 .. 2^53, 2^173 .. 2^174, ±(2^512 .. 2^1024)], y: [-2^-62 .. -2^-63, -2^-122 .. -2^-123, -2^-446 .. -2^-447, -2^-907 .. 2^-277, 2^-69 .. 2^-68, 2^-30, 2^-10 .. 2^-9, ±(2^-4 .. 1)]}}
        - {dtypes: float64, classes: values, inputs: {x: [-2^1024 .. -2^230, -256 .. -64, 8 .. 128, 2^52 .. 2^1024], y: [-0.5, -2^-59 .. -2^-60, -2^-242 .. 2^-134, 2^-62 .. 2^-61, 2^-4 .. 0.5]}, count: 192/6}
    frac: {tried: real, native: float16+}
    frexp: {tried: floating, native: float16+}
    full: {native: all}
    full_like: {native: all}
    gaussian_nll_loss:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: layout, inputs: {target: [-4 .. -0.5, 0.25 .. 4], variance: 2^-5 .. 4, x: [-4 .. -0.125, 2^-14 .. 2^-7, 0.25 .. 4]}, max_ulp: 8, count: 24}
        - {dtypes: float16, classes: values, inputs: {target: [-1 .. -0.5, -2^-5 .. -2^-6, 2^-8 .. 2], variance: 2^-7 .. 1, x: [-2 .. -0.125, -2^-7 .. -2^-8, 0, 0.5 .. 1]}, max_ulp: 2048, max_abs: 2^-6, count: 12}
        - {dtypes: float16, classes: values, inputs: {target: [0, ±(2^-24 .. 256)], variance: [0, 2^-16 .. 512], x: [-256 .. -2^-16, 0, 2^-24 .. 256]}, max_ulp: 128, count: 1536/192}
        - {dtypes: bfloat16, classes: {layout: 4, values: 64/6}, inputs: {target: [-4 .. -0.125, -2^-56 .. -2^-57, -2^-122 .. -2^-123, 2^-5 .. 2], variance: 2^-7 .. 1, x: [-4 .. -2^-4, -2^-67 .. -2^-68, 0, 2^-111 .. 2^-110, 2^-12 .. 2^-11, 0.125 .. 2]}, max_ulp: 65536, max_abs: 2^-4}
        - {dtypes: bfloat16, classes: {layout: 24, values: 1536/192}, inputs: {target: [-2^62 .. -2^-9, -2^-56 .. -2^-91, 0, 2^-133 .. 2^-22, 2^-8 .. 2^53], variance: [0, 2^-115 .. 2^-19, 2^-9 .. 32, 2^21 .. 2^52], x: [-2^51 .. -2^-9, -2^-18 .. -2^-133, 0, 2^-133 .. 2^-99, 2^-25 .. 2^-24, 2^-11 .. 2^62]}, max_ulp: 8}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: values, inputs: {target: [-2 .. -0.5, 2^-11 .. 2^-10, 2^-4 .. 2], variance: [2^-19 .. 2^-12, 0.5 .. 1], x: [-4 .. -0.5, -2^-7 .. -2^-10, 2^-17 .. 2^-14, 2]}, count: 8}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: {layout: 16, values: 4096/256}, inputs: {target: [0, ±(2^-24 .. 65536)], variance: [0, 2^-24 .. 65536], x: [0, ±(2^-24 .. 65536)]}}
    gcd: {tried: integer, native: [signed, uint8]}
    gelu:
      tried: floating
      native: [float16, float32, float64]
      support: {dtypes: bfloat16, notes: subnormals flushed}
      faults:
      - kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {dtypes: float16, classes: values, inputs: {x: -8 .. -2}, max_ulp: 2, count: 24}
        - {dtypes: bfloat16, classes: values, inputs: {x: -16 .. -4}, max_ulp: 32768, max_abs: 2^-20, count: 192/12}
        - {dtypes: bfloat16, classes: values, inputs: {x: -8 .. -4}, max_ulp: 8, count: 12}
        - {dtypes: float32, classes: {layout: 4, values: 3072/192}, inputs: {x: -16 .. -4}, max_ulp: 2^31, max_abs: 2^-19}
        - {dtypes: float32, classes: {layout: 96, values: 3072/256}, inputs: {x: -8 .. -2}, max_ulp: 2^20}
        - {dtypes: float64, classes: layout, inputs: {x: -4 .. -2}, max_ulp: 4096, count: 32}
        - {dtypes: float64, classes: {layout: 4, values: 512/48}, inputs: {x: -64 .. -8}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: values, inputs: {x: -16 .. -2}, max_ulp: 2^48, count: 768/64}
      - dtypes: float16
        kind: inaccurate
        platform_dependent: true
        reason: 1 + erf cancels in the negative tail.
        where: {classes: layout, inputs: {x: -8 .. -2}, max_ulp: 2, count: 4}
      - dtypes: [bfloat16, float32]
        kind: nan_made
        platform_dependent: true
        reason: NaN at infinity in oneDNN's kernel.
        link: https://github.com/pytorch/pytorch/issues/185770
        where: {classes: [layout, values], inputs: {x: inf}, count: 4}
      - kind: wrong_infinity
        platform_dependent: true
        reason: Doubles x before halving it, and overflows.
        where:
        - {dtypes: bfloat16, classes: {layout: 4, values: 128/8}, inputs: {x: 2^127 .. 2^128}}
        - {dtypes: float32, classes: {layout: 4, values: 32}, inputs: {x: 2^127 .. 2^128}}
    gelu_tanh:
      tried: floating
      native: float16+
      reason: 1 + tanh cancels in the negative tail.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: values, inputs: {x: -8 .. -4}, max_ulp: 2, count: 4}
        - {dtypes: bfloat16, classes: values, inputs: {x: -16 .. -4}, max_ulp: 32768, max_abs: 2^-20, count: 192/12}
        - {dtypes: bfloat16, classes: values, inputs: {x: -8 .. -4}, max_ulp: 8, count: 8}
        - {dtypes: float32, classes: {layout: 48, values: 3072/192}, inputs: {x: -8 .. -2}, max_ulp: 2^20}
        - {dtypes: float32, classes: values, inputs: {x: -16 .. -4}, max_ulp: 2^31, max_abs: 2^-20, count: 1536/128}
        - {dtypes: float64, classes: {layout: 4, values: 384/48}, inputs: {x: -32 .. -4}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: layout, inputs: {x: -4 .. -2}, max_ulp: 8192, count: 48}
        - {dtypes: float64, classes: values, inputs: {x: -8 .. -2}, max_ulp: 2^46, count: 1024/64}
      - dtypes: float16
        kind: subnormals_flushed
        platform_dependent: true
        where: {classes: values, inputs: {x: -8 .. -4}, count: 24}
    global_avg_pool: {tried: floating, native: float16+}
    global_max_pool: {tried: floating, native: float16+}
    glu: {tried: floating, native: float16+}
    greater:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where: {classes: wide scalar, inputs: {x: inf, y: 65536 .. 2^19}, max_ulp: 1, count: 4}
    greater_equal:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where: {classes: wide scalar, inputs: {x: 0, y: 2^-30}, max_ulp: 1, count: 4}
    group_norm:
      tried: floating
      native: float16+
      reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
      faults:
      - dtypes: float16+
        kind: nan_made
        where: {classes: {infinite: 6, masked: 48/4}}
      - kind: wrong_infinity
        platform_dependent: true
        where:
        - {dtypes: bfloat16, classes: extreme, params: groups 2 eps 7.62939453125e-06, count: 4}
        - {dtypes: [float32, float64], classes: extreme, params: groups 2 eps 7.62939453125e-06, count: 6}
    hamming_window:
      tried: floating
      native: float16+
      faults:
      - kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {dtypes: float16, classes: ordinary, max_ulp: 16, count: 384}
        - {dtypes: bfloat16, classes: ordinary, max_ulp: 8, count: 384}
        - {dtypes: bfloat16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True, size 64 periodic True], max_ulp: 32, max_abs: 2^-4, count: 24}
    hann_window:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True], max_ulp: 128, count: 384}
        - {dtypes: float16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True], max_ulp: 2048, max_abs: 2^-9, count: 32}
        - {dtypes: float16, classes: ordinary, params: [size 7 periodic False, size 7 periodic True], max_ulp: 16}
        - {dtypes: bfloat16, classes: ordinary, max_ulp: 8, count: 256}
        - {dtypes: bfloat16, classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True], max_ulp: 32768, max_abs: 2^-4, count: 128}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: ordinary, params: [size 1025 periodic False, size 1025 periodic True], count: 4}
    hardshrink: {tried: real, native: float16+}
    hardsigmoid: {tried: floating, native: float16+}
    hardswish:
      tried: floating
      native: float16+
      faults:
      - kind: wrong_infinity
        reason: Multiplies before dividing by 6, and overflows.
        where:
        - {dtypes: bfloat16, classes: {inplace: 4, layout: 4, values: 384/24}, inputs: {x: 2^125 .. 2^128}}
        - {dtypes: float32, classes: {inplace: 4, layout: 4, values: 48}, inputs: {x: 2^125 .. 2^128}}
        - {dtypes: float64, classes: {inplace: 4, layout: 4, values: 24}, inputs: {x: 2^1022 .. 2^1024}}
    hardtanh: {native: [signed, float16+], unsupported: float8}
    heaviside:
      tried: [bool, real]
      native: bool
      support:
      - {dtypes: [signed, uint8], refused: [mixed bool, mixed signed, mixed uint8]}
      - {dtypes: float16+, refused: [mixed bool, mixed signed, mixed uint8, mixed float16+]}
      faults:
      - kind: nan_lost
        reason: NaN gives 0.
        where:
        - {dtypes: float16, classes: broadcast, inputs: {x: nan, y: [0, ±(2^-24 .. 65536), ±inf, nan]}, count: 192/12}
        - {dtypes: float16, classes: values, inputs: {x: nan, y: [-65536 .. -64, -4 .. -0.25, -2^-5 .. -2^-24, 0, 2^-24 .. 65536, ±inf, nan]}, count: 96/24}
        - {dtypes: bfloat16, classes: broadcast, inputs: {x: nan, y: [-2^128 .. -2^35, -128 .. -2^-4, -2^-25 .. -2^-133, 0, 2^-133 .. 2^-54, 2^-26 .. 256, 2^32 .. 2^128, ±inf, nan]}, count: 192/12}
        - {dtypes: bfloat16, classes: values, inputs: {x: nan, y: [-2^128 .. -2^64, -128 .. -2^-15, -2^-48 .. -2^-133, 0, 2^-133 .. 2^-34, 2^-12 .. 2^-11, 2^-4 .. 2^128, ±inf, nan]}, count: 96/24}
        - {dtypes: float32, classes: {broadcast: 192/12, values: 96/24}, inputs: {x: nan, y: [-512 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-5 .. 2^24, ±(2^64 .. 2^128), ±inf, nan]}}
        - {dtypes: float64, classes: broadcast, inputs: {x: nan, y: [-2^127 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^53, 2^173 .. 2^174, ±(2^512 .. inf), nan]}, count: 192/12}
        - {dtypes: float64, classes: values, inputs: {x: nan, y: [-128 .. -0.5, -2^-84 .. -2^-85, -2^-1022 .. 2^-512, 2^-116 .. 2^-115, 2^-4 .. 2^53, ±(2^512 .. inf), nan]}, count: 96/24}
    hinge_embedding_loss: {tried: floating, native: float16+}
    huber_loss:
      tried: floating
      native: float16+
      faults:
      - dtypes: bfloat16
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: values, params: delta 0.375, inputs: {target: [-32 .. -2^-52, 2^-37 .. 2^-22, 2^-7 .. 32], x: [-64 .. -2^-7, -2^-22 .. -2^-47, 2^-48 .. 32]}, max_ulp: 2, count: 128/6}
        - {classes: values, params: delta 1.0, inputs: {target: [-1 .. -2^-52, 2^-37 .. 2^-22, 2^-8 .. 2], x: [-2 .. -2^-7, -2^-22 .. -2^-47, 2^-48 .. 2]}, max_ulp: 2, count: 48/6}
    hypot: {tried: [bool, real], native: float16+}
    i0:
      native: [bool, integer, float16+]
      unsupported: float8
      faults:
      - dtypes: float16+
        kind: nan_made
        reason: NaN at infinity.
        where: {classes: [inplace, layout, out, values], inputs: {x: ±inf}, count: 4}
      - kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {dtypes: int8, classes: {layout: 4, out: 4, values: 6}, inputs: {x: ±(64 .. 128)}}
        - {dtypes: [int16, int32, int64], classes: values, inputs: {x: ±(64 .. 128)}, count: 6}
        - {dtypes: [uint8, uint32], classes: [layout, out, values], inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: [uint16, uint64], classes: values, inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: bfloat16, classes: values, inputs: {x: ±(64 .. 128)}, count: 12}
        - {dtypes: float32, classes: values, inputs: {x: ±(64 .. 128)}, count: 384/48}
        - {dtypes: float64, classes: values, inputs: {x: ±(512 .. 1024)}, count: 48}
    i0e:
      native: [bool, integer, float16+]
      unsupported: float8
      faults:
      - kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {dtypes: float16, classes: [layout, out], inputs: {x: [-4 .. -2^-11, 2^-10 .. 4, 32768 .. 65536]}, max_ulp: 8, count: 64}
        - {dtypes: float16, classes: values, inputs: {x: ±(2^-11 .. 65536)}, max_ulp: 8, count: 12288/768}
        - {dtypes: bfloat16, classes: [layout, out], inputs: {x: [-4 .. -2^-133, 0, 2^-127 .. 2^-22, 2^-7 .. 2^-4, 0.5 .. 4]}, max_ulp: 4, count: 96}
        - {dtypes: bfloat16, classes: values, inputs: {x: [0, ±(2^-133 .. 8)]}, max_ulp: 8, count: 32768/2048}
    i1:
      native: [bool, integer, float16+]
      unsupported: float8
      faults:
      - dtypes: float16+
        kind: nan_made
        reason: NaN at infinity.
        where: {classes: [layout, out, values], inputs: {x: ±inf}, count: 4}
      - kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {dtypes: int8, classes: {layout: 4, out: 4, values: 6}, inputs: {x: ±(64 .. 128)}}
        - {dtypes: [int16, int32, int64], classes: values, inputs: {x: ±(64 .. 128)}, count: 6}
        - {dtypes: [uint8, uint32], classes: [layout, out, values], inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: [uint16, uint64], classes: values, inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: bfloat16, classes: values, inputs: {x: ±(64 .. 128)}, count: 12}
        - {dtypes: float32, classes: values, inputs: {x: ±(64 .. 128)}, count: 384/48}
        - {dtypes: float64, classes: values, inputs: {x: ±(512 .. 1024)}, count: 48}
    i1e: {native: [bool, integer, float16+], unsupported: float8}
    imag: {tried: numeric, native: complex}
    instance_norm:
      tried: floating
      native: float16+
      faults:
      - dtypes: float16+
        kind: exception
        reason: Raises on an empty batch.
        where: {classes: empty}
      - kind: inaccurate
        reason: The mean and variance are rounded to the dtype.
        where:
        - {dtypes: float16, classes: {cancelling: 12, extreme: 32, infinite: 24, layout: 32, masked: 4}, max_ulp: 16}
        - {dtypes: float16, classes: {exact: 2048/12, large: 24, nan: 48/4, near one: all, negative: all, offset: 8, ordered: 8, ordinary: 3072/4, outlier: 3072/16, spread: 384/4}, max_ulp: 128}
        - {dtypes: float16, classes: {exact: 128/4, nan: 4, negative: 128/4, ordinary: 64/4, outlier: 24}, max_ulp: 8192, max_abs: 0.25}
        - {dtypes: float16, classes: {near one: 12, offset: all}, max_ulp: 65536}
        - {dtypes: float16, classes: [sparse, zeros], max_ulp: 2, count: 4}
        - {dtypes: float16, classes: spread, max_ulp: 1024, count: 6}
        - {dtypes: bfloat16, classes: {exact: 1024/4, extreme: 6, infinite: 4, large: 8, layout: 12, masked: 4, nan: 12, ordered: 4, outlier: 768/4, spread: 8}, max_ulp: 65536, max_abs: 0.25}
        - {dtypes: bfloat16, classes: {exact: 2048/24, extreme: 16, infinite: 16, large: 24, layout: 48, masked: 4, nan: 48/4, near one: 48/4, negative: 1536/48, offset: 8, ordinary: 3072/6, outlier: 6144/8, spread: 64/4, zeros: 4}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {near one: 48/4, negative: 768/24, offset: all, ordinary: 768/4}, max_ulp: 65536}
      - kind: nan_made
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {dtypes: float16, classes: {infinite: 6, masked: 24}}
        - {dtypes: bfloat16, classes: {extreme: 6, infinite: 6, masked: 24, spread: 4}}
        - {dtypes: [float32, float64], classes: {extreme: 6, infinite: 6, masked: 24}}
      - dtypes: float16
        kind: subnormals_flushed
        reason: The mean and variance are rounded to the dtype.
        where: {classes: spread, count: 8}
      - kind: wrong_infinity
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {dtypes: bfloat16, classes: {extreme: 12, spread: 4}}
        - {dtypes: [float32, float64], classes: extreme, count: 12}
    interpolate_linear: {tried: floating, native: float16+}
    interpolate_nearest: {tried: real, native: [uint8, float16+]}
    isclose:
      tried: all
      native: [bool, uint16, uint32, uint64]
      support:
      - {dtypes: [signed, uint8], refused: [mixed bool, mixed signed, mixed uint8]}
      - {dtypes: float16+, refused: [mixed bool, mixed signed, mixed uint8, mixed float16+]}
      - {dtypes: complex, refused: [mixed bool, mixed signed, mixed uint8, mixed float16+, mixed complex]}
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: values, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: ±0.5, y: [-2^-12 .. -2^-14, 2^-14 .. 2^-13]}, max_ulp: 1, count: 4}
        - {dtypes: bfloat16, classes: broadcast, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: -0.5 .. -0.25, y: -1}, max_ulp: 1, count: 4}
        - {dtypes: bfloat16, classes: values, params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: [-2 .. -0.5, 0.5 .. 1], y: [-2 .. -1, -2^-4 .. -2^-5, 2^-15 .. 2^-12, 0.125 .. 2]}, max_ulp: 1, count: 6}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: [broadcast, values], params: rtol 0.125 atol 0.5 equal_nan True, inputs: {x: -0.5, y: 2^-15}, count: 4}
    isfinite: {tried: all, native: [bool, integer, float8_e5m2, float16+, complex]}
    isin: {tried: real, native: [signed, uint8, float16+]}
    isinf: {tried: all, native: [bool, integer, float8_e5m2, float16+, complex]}
    isnan: {native: all}
    isneginf: {native: [bool, integer, float16+], unsupported: float8}
    isposinf: {native: [bool, integer, float16+], unsupported: float8}
    isreal: {native: all}
    kl_div:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {layout: 4, values: 48/6}, inputs: {target: 2^-6 .. 1, x: -4 .. -0.125}, max_ulp: 2048, max_abs: 2^-9}
        - {dtypes: float16, classes: {layout: 32, values: 2048/384}, inputs: {target: 2^-16 .. 1, x: [-32 .. -2^-10, 0.25 .. 0.5]}, max_ulp: 128}
        - {dtypes: bfloat16, classes: {layout: 6, values: 384/64}, inputs: {target: [2^-32 .. 2^-31, 2^-6 .. 1], x: -32 .. -2^-8}, max_ulp: 32768, max_abs: 2^-6}
        - {dtypes: bfloat16, classes: {layout: 32, values: 1536/256}, inputs: {target: [2^-128 .. 2^-96, 2^-14 .. 1], x: [-128 .. -2^-7, 1 .. 2]}, max_ulp: 8}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: values, inputs: {target: 0.25 .. 0.5, x: -2 .. -1}, count: 4}
    kron:
      native: numeric
      faults:
      - dtypes: numeric
        kind: exception
        reason: Raises on a transposed operand.
        where: {classes: layout, inputs: {x.ndim: 2, x.size: 8 .. 16}, count: 1}
    kthvalue: {tried: real, native: [signed, uint8, float16+]}
    l1_loss:
      tried: floating
      native: float16+
      faults:
      - dtypes: float16
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where: {classes: extreme, params: reduction mean}
    layer_norm:
      tried: floating
      native: float16+
      faults:
      - kind: nan_made
        reason: NaN where the square of a value overflows, though the variance does not.
        where:
        - {dtypes: bfloat16, classes: {cancelling: 4, extreme: 6, large: 384/12, spread: 768/4}}
        - {dtypes: float32, classes: {cancelling: 12, extreme: 4, large: 384/12}}
        - {dtypes: float64, classes: {cancelling: 12, extreme: 12, large: 384/6}}
    lcm: {tried: integer, native: [signed, uint8]}
    ldexp: {tried: floating, native: float16+}
    leaky_relu: {tried: floating, native: float16+}
    lerp:
      unsupported: float8
      support:
      - {dtypes: float16+, refused: [mixed float16+]}
      - {dtypes: complex, refused: [mixed float16+, mixed complex]}
    less:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where: {classes: wide scalar, inputs: {x: 0, y: 2^-30}, max_ulp: 1, count: 4}
    less_equal:
      tried: [bool, real]
      native: [bool, signed, uint8, float16+]
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where: {classes: wide scalar, inputs: {x: inf, y: 65536 .. 2^19}, max_ulp: 1, count: 4}
    lgamma:
      native: [bool, integer, float16+]
      unsupported: float8
      faults:
      - kind: wrong_infinity
        platform_dependent: true
        reason: Overflows early.
        where:
        - {dtypes: bfloat16, classes: values, inputs: {x: 2^121 .. 2^122}, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: 2^121 .. 2^122}, count: 12}
        - {dtypes: float64, classes: values, inputs: {x: 2^1014 .. 2^1015}, count: 8}
    linear: {native: floating}
    linspace:
      native: [float16+, complex]
      unsupported: float8
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: ordinary, params: start -3 stop 40 num 37, max_ulp: 4, count: 4}
        - {dtypes: bfloat16, classes: ordinary, params: [start -3 stop 40 num 37, start 0 stop 448 num 5001], max_ulp: 4, count: 64}
      - dtypes: float16
        kind: nan_made
        where: {classes: ordinary, params: start -49152 stop 49152 num 33, count: 4}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: ordinary, params: start -49152 stop 49152 num 33}
    local_response_norm: {tried: floating, native: [float32, float64]}
    log: {tried: all, native: [bool, integer, float16+, complex]}
    log10: {tried: all, native: [bool, integer, float16+, complex]}
    log1p: {tried: all, native: [bool, integer, float16+, complex]}
    log2: {tried: all, native: [bool, integer, float16+, complex]}
    log_ndtr: {tried: [bool, real], native: [bool, integer, float32, float64]}
    log_softmax:
      tried: floating
      native: float16+
      reason: The sum of the exponentials is rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {exact: 8, extreme: 4, large: 6, ordinary: 768/4, outlier: 4, spread: 128/4}, params: axis -1, max_ulp: 128}
        - {dtypes: float16, classes: layout, params: axis -1, max_ulp: 2, count: 4}
        - {dtypes: float16, classes: [masked, negative, offset, sparse], params: axis -1, max_ulp: 16, count: 4}
        - {dtypes: float16, classes: {ordinary: 4, spread: 64/4}, params: axis -1, max_ulp: 8192, max_abs: 2^-9}
        - {dtypes: bfloat16, classes: {exact: 4, extreme: 4, negative: 4, ordinary: 96/4, outlier: 4, sparse: 4, spread: 24}, params: axis -1, max_ulp: 32768, max_abs: 2^-6}
        - {dtypes: bfloat16, classes: {exact: 4, extreme: 4, masked: 4, offset: 4, ordinary: 512/4, outlier: 4, sparse: 4, spread: 12}, params: axis -1, max_ulp: 8}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: {large: 4, spread: 48/4}, params: axis -1}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: constant, params: axis -1}
    logaddexp: {tried: [bool, real], native: float16+}
    logaddexp2: {tried: [bool, real], native: float16+}
    logcumsumexp: {tried: floating, native: float16+}
    logical_and: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    logical_not: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    logical_or: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    logical_xor: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    logit:
      native: [bool, integer, float16+]
      unsupported: float8
      faults:
      - kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        link: https://github.com/pytorch/pytorch/issues/140252
        where:
        - {dtypes: float16, classes: {inplace: 4, layout: 4, out: 4, values: 512/48}, inputs: {x: 0.25 .. 1}, max_ulp: 128}
        - {dtypes: float16, classes: values, inputs: {x: 0.25 .. 0.5}, max_ulp: 2048, max_abs: 2^-8, count: 6}
        - {dtypes: bfloat16, classes: {inplace: 4, layout: 4, out: 4, values: 48/4}, inputs: {x: 0.25 .. 1}, max_ulp: 8}
        - {dtypes: bfloat16, classes: values, inputs: {x: 0.25 .. 1}, max_ulp: 256, max_abs: 2^-5, count: 8}
      - kind: inaccurate
        reason: log(x / (1 - x)) loses digits near one half.
        where:
        - {dtypes: float32, classes: [inplace, layout, out], params: eps None, inputs: {x: 0.5 .. 1}, max_ulp: 16, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: 0.25 .. 0.5}, max_ulp: 2^24, max_abs: 2^-20, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: 0.25 .. 1}, max_ulp: 4096, count: 256/48}
        - {dtypes: float64, classes: values, inputs: {x: 0.25 .. 0.5}, max_ulp: 2^53, max_abs: 2^-20, count: 4}
        - {dtypes: float64, classes: values, inputs: {x: 0.25 .. 1}, max_ulp: 4096, count: 64}
    logsigmoid: {tried: floating, native: float16+}
    logspace: {native: [float16+, complex], unsupported: float8}
    logsumexp:
      tried: floating
      native: float16+
      reason: The sum of the exponentials is rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: ordinary, params: axis -1, max_ulp: 16, count: 16}
        - {dtypes: float16, classes: outlier, params: axis 0, max_ulp: 2, count: 4}
        - {dtypes: float16, classes: spread, max_ulp: 128, count: 12}
        - {dtypes: float16, classes: spread, max_ulp: 8192, max_abs: 2^-9, count: 4}
        - {dtypes: bfloat16, classes: {exact: 4, ordered: 4, ordinary: 16, outlier: 4, spread: 4}, max_ulp: 8}
        - {dtypes: bfloat16, classes: spread, max_ulp: 32768, max_abs: 2^-6, count: 6}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: constant, params: axis -1, count: 4}
    lp_pool1d:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {small: 12, spread: 48/4}, max_ulp: 128}
        - {dtypes: float16, classes: [small, spread], max_ulp: 8192, max_abs: 2^-9, count: 16}
        - {dtypes: bfloat16, classes: spread, max_ulp: 8, count: 4}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: subnormal}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: {cancelling: 32, constant: 32, extreme: 4, large: all, offset: all, spread: 3072/4}}
    margin_ranking_loss:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: values, params: margin 0.375, inputs: {target: [2^-24, ±(2^-4 .. 0.5)], x: [-4 .. -2, 2^-5 .. 0.25, 2 .. 8, 32768 .. 65536], y: [-65536 .. -32768, -4 .. -0.5, 1 .. 16]}, max_ulp: 32768, count: 12}
        - {dtypes: float16, classes: values, params: margin 0.375, inputs: {target: [-1 .. -2^-14, 2^-17 .. 1], x: [-8192 .. -2^-15, 0, 2^-19 .. 32768], y: [-1024 .. -2^-24, 0, 2^-14 .. 8192]}, max_ulp: 128, count: 384/96}
        - {dtypes: bfloat16, classes: values, params: margin 0.375, inputs: {target: [-1 .. -2^-8, 2^-6 .. 1], x: [-512 .. -2^-27, -2^-58 .. -2^-133, 2^-119 .. 2^-32, 2^-7 .. 1024], y: [-32 .. -2^-18, -2^-39 .. -2^-116, 2^-63 .. 2^-14, 0.125 .. 32]}, max_ulp: 8, count: 256/64}
        - {dtypes: bfloat16, classes: values, params: margin 0.375, inputs: {target: [-1 .. -2^-5, 2^-4 .. 1], x: [-4 .. -0.25, -2^-92 .. -2^-93, 0, 2^-97 .. 2^-57, 2^-5 .. 4], y: [-4 .. -2^-4, -2^-65 .. -2^-110, 2^-133 .. 2^-109, 2^-41 .. 2^-16, 0.125 .. 4]}, max_ulp: 32768, max_abs: 2^-7, count: 64}
      - dtypes: float16
        kind: nan_made
        where: {classes: values, inputs: {target: 0, x: ±(32768 .. 65536), y: [16 .. 32, ±(32768 .. 65536)]}, count: 6}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: values, params: margin 0.375, inputs: {target: 2^-5 .. 2^-4, x: -32 .. -16, y: -32 .. -16}, count: 4}
      - dtypes: float16
        kind: wrong_infinity
        where:
        - {classes: values, params: margin 0.0, inputs: {target: [-1 .. -2^-6, -2^-13 .. -2^-14, 2^-24, 2^-8 .. 1], x: [-65536 .. -16384, 16 .. 65536], y: [-65536 .. -16384, 32 .. 65536]}, count: 64/4}
        - {classes: values, params: margin 0.375, inputs: {target: [-1 .. -2^-6, -2^-14, 2^-24, 2^-8 .. 1], x: [-65536 .. -16384, 16 .. 65536], y: [-65536 .. -32768, 32 .. 65536]}, count: 48/4}
    masked_fill: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    masked_select: {tried: all, native: [bool, signed, uint8, floating, complex]}
    matmul:
      tried: numeric
      native: [signed, uint8, float8, float16, float32, float64, complex]
      support: {dtypes: bfloat16, notes: subnormals flushed}
    matrix_transpose: {native: all}
    matvec: {tried: numeric, native: [signed, uint8, float16+, complex]}
    max: {tried: [bool, real], native: [bool, signed, uint8, float16+]}
    max_pool1d: {tried: real, native: float16+}
    max_pool2d: {tried: real, native: [signed, uint8, float16+]}
    maximum: {tried: [bool, real], native: [bool, signed, uint8, float16+]}
    mean: {native: [float16+, complex], unsupported: float8}
    median:
      tried: floating
      native: float16+
      reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
      faults:
      - dtypes: float16+
        kind: inaccurate
        intermittent: true
        where: {classes: layout, params: axis 0, count: 4}
      - dtypes: float16+
        kind: nan_made
        intermittent: true
        where: {classes: layout, params: axis 0, count: 4}
      - dtypes: float16
        kind: subnormals_flushed
        intermittent: true
        where: {classes: layout, params: axis 0, count: 4}
      - dtypes: float16+
        kind: wrong_infinity
        intermittent: true
        where: {classes: layout, params: axis 0, count: 4}
    min: {tried: [bool, real], native: [bool, signed, uint8, float16+]}
    minimum: {tried: [bool, real], native: [bool, signed, uint8, float16+]}
    mish: {tried: floating, native: float16+}
    mse_loss:
      tried: floating
      native: float16+
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where: {classes: small, params: reduction sum, max_ulp: 16}
    multi_margin_loss:
      tried: floating
      native: [float32, float64]
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: A NaN margin counts as 0.
        where: {classes: nan, count: 12}
    multigammaln:
      tried: [bool, real]
      native: [integer, float16+]
      faults:
      - kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {dtypes: float16, classes: values, params: p 3, inputs: {x: 64 .. 4096}, max_ulp: 2, count: 6}
        - {dtypes: bfloat16, classes: values, params: p 2, inputs: {x: 1 .. 2}, max_ulp: 2, count: 6}
    multilabel_soft_margin_loss:
      tried: floating
      native: float16+
      faults:
      - dtypes: float16
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where: {classes: {extreme: 6, outlier: 4, spread: 4}}
    multiply:
      native: [bool, integer, float16+, complex]
      support:
      - {dtypes: float8_e4m3fn, refused: [scalar]}
      - {dtypes: float8_e5m2, refused: [scalar, wide scalar]}
      faults:
      - dtypes: float8
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where:
        - {classes: broadcast, inputs: {x.ndim: 1 .. 2, x.size: 32 .. 256}, count: 13/5}
        - {dtypes: e4m3, classes: values, inputs: {x: 2 .. 4, x.ndim: 0, x.size: 1, y: 0.125 .. 0.25}, count: 1}
        - {dtypes: e5m2, classes: values, inputs: {x: 2 .. 4, x.ndim: 0, x.size: 1, y: 0.125}, count: 1}
    nan_to_num: {tried: floating, native: float16+}
    nanmean:
      tried: floating
      native: float16+
      reason: The sum and the count are rounded to float16.
      faults:
      - dtypes: float16
        kind: inaccurate
        where: {classes: outlier, params: axis -1, max_ulp: 16384, max_abs: 0.25, count: 4}
      - dtypes: float16
        kind: nan_made
        where: {classes: [constant, negative], params: axis -1, count: 4}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: {constant: 12, extreme: 128/12, large: 4, negative: 12, offset: 12, ordered: 4, spread: 32}}
    nanmedian:
      tried: floating
      native: float16+
      reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
      faults:
      - dtypes: float16+
        kind: inaccurate
        intermittent: true
        where: {classes: layout, params: axis 0, count: 4}
      - dtypes: float16+
        kind: nan_made
        intermittent: true
        where: {classes: layout, params: axis 0, count: 4}
      - dtypes: float16
        kind: subnormals_flushed
        intermittent: true
        where: {classes: layout, params: axis 0, count: 4}
      - dtypes: float16+
        kind: wrong_infinity
        intermittent: true
        where: {classes: layout, params: axis 0, count: 4}
    nanquantile: {tried: floating, native: [float32, float64]}
    nansum: {tried: [floating, complex], native: float16+}
    ndtr:
      native: [bool, unsigned, float16]
      unsupported: float8
      support: {dtypes: [signed, bfloat16, float32, float64], notes: subnormals flushed}
      reason: 1 + erf cancels in the negative tail.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: signed, classes: [layout, out, values], inputs: {x: -16 .. -4}, max_ulp: 2^30, max_abs: 2^-20, count: 8}
        - {dtypes: signed, classes: [layout, out, values], inputs: {x: -8 .. -4}, max_ulp: 2^19, count: 4}
        - {dtypes: float16, classes: {layout: 48, out: 48, values: 1024/192}, inputs: {x: -4 .. -0.5}, max_ulp: 128}
        - {dtypes: float16, classes: {layout: 48, out: 48, values: 512/64}, inputs: {x: -4 .. -2}, max_ulp: 4096, max_abs: 2^-10}
        - {dtypes: bfloat16, classes: {layout: 48, out: 48, values: 384/96}, inputs: {x: -16 .. -1}, max_ulp: 32768, max_abs: 2^-7}
        - {dtypes: bfloat16, classes: {layout: 24, out: 24, values: 96}, inputs: {x: -4 .. -0.5}, max_ulp: 8}
        - {dtypes: float32, classes: {layout: 4, out: 4, values: 3072/192}, inputs: {x: -16 .. -4}, max_ulp: 2^30, max_abs: 2^-20}
        - {dtypes: float32, classes: [layout, out], inputs: {x: -8 .. -2}, max_ulp: 2^17, count: 48}
        - {dtypes: float32, classes: values, inputs: {x: -8 .. -2}, max_ulp: 2^20, count: 2048/128}
        - {dtypes: float64, classes: [layout, out], inputs: {x: -4 .. -2}, max_ulp: 4096, count: 32}
        - {dtypes: float64, classes: {layout: 4, out: 4, values: 512/48}, inputs: {x: -64 .. -8}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: values, inputs: {x: -16 .. -2}, max_ulp: 2^48, count: 768/64}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: {layout: 4, out: 4, values: 512/32}, inputs: {x: -8 .. -2}}
    ndtri: {tried: floating, native: [float32, float64]}
    negative: {tried: numeric, native: [signed, uint8, float16+, complex]}
    nextafter: {tried: floating, native: float16+}
    nll_loss:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {nan: 4, ordinary: 4, outlier: all}, params: [reduction mean ignore_index -100, reduction mean ignore_index 1, reduction sum ignore_index 1], max_ulp: 8}
        - {dtypes: float16, classes: outlier, params: [reduction mean ignore_index -100, reduction mean ignore_index 1], max_ulp: 16384, max_abs: 0.25}
        - {dtypes: bfloat16, classes: {nan: all, ordinary: 4, outlier: all}, params: [reduction mean ignore_index -100, reduction mean ignore_index 1, reduction sum ignore_index 1], max_ulp: 8}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: extreme, params: [reduction mean ignore_index -100, reduction mean ignore_index 1]}
    nonzero: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    normalize:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - dtypes: float16
        kind: inaccurate
        where:
        - {classes: constant, params: axis -1 eps 6.103515625e-05, max_ulp: 16384, max_abs: 2^-6}
        - {classes: {extreme: 16384/2048, spread: 64/4}, max_ulp: 32768}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: spread, params: axis -1 eps 6.103515625e-05, count: 24}
    not_equal:
      native: all
      faults:
      - dtypes: [float8_e5m2, float16]
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where: {classes: wide scalar, inputs: {x: [0, inf], y: [2^-30, 65536 .. 2^19]}, max_ulp: 1, count: 4}
    one_hot: {tried: integer, native: int64}
    outer:
      native: numeric
      faults:
      - dtypes: float8
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where:
        - {classes: [constant, outlier], inputs: {x.ndim: 1, x.size: 65536 .. 2^17}, count: 1/0}
        - {classes: exact, inputs: {x.ndim: 1, x.size: 4 .. 8}, count: 1}
    pad:
      native: [signed, uint8, float16+, complex]
      support: {dtypes: [bool, uint16, uint32, uint64, float8], refused: [mode edge, mode reflect]}
    pixel_shuffle: {tried: real, native: [signed, uint8, float16+]}
    poisson_nll_loss:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {layout: 32, values: 1536/384}, inputs: {target: 0.25 .. 65536, x: 2^-15 .. 16}, max_ulp: 128}
        - {dtypes: float16, classes: values, inputs: {target: 2 .. 8, x: 0.125 .. 4}, max_ulp: 4096, max_abs: 2^-4, count: 48/8}
        - {dtypes: bfloat16, classes: {layout: 32, values: 1536/192}, inputs: {target: [0.5 .. 32, 65536 .. 2^17], x: [2^-17 .. 2^-16, 2^-5 .. 8]}, max_ulp: 8}
        - {dtypes: bfloat16, classes: layout, inputs: {target: 2 .. 4, x: 2 .. 4}, max_ulp: 32, max_abs: 0.25, count: 4}
        - {dtypes: bfloat16, classes: values, inputs: {target: 2 .. 32, x: 0.125 .. 8}, max_ulp: 32768, count: 256/48}
      - dtypes: float16
        kind: nan_made
        where: {classes: {layout: 16, values: 768/128}, inputs: {target: 1 .. 65536, x: 8 .. 65536}}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: values, inputs: {target: 512 .. 4096, x: 8 .. 16}, count: 4}
    polar:
      support: {dtypes: [float32, float64], refused: [mixed float32, mixed float64]}
    positive: {native: numeric}
    pow:
      tried: numeric
      native: [signed, uint8, bfloat16, float32, float64, complex]
      support: {dtypes: float16, refused: [{wide scalar: 2}]}
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: [0, 2^-30, 65536 .. 2^19], y: [-1 .. -2^-24, 2^-30 .. 0.5]}, max_ulp: 32768, count: 48}
      - dtypes: float16
        kind: nan_lost
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: [-65536 .. -2^-24, nan], y: 2^-30}, count: 64}
      - dtypes: [bfloat16, float32, float64]
        kind: nan_made
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where: {classes: scalar, inputs: {x: -inf, y: ±0.5}, count: 4}
      - dtypes: float16
        kind: subnormals_flushed
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: [2^-30, 65536 .. 2^19], y: [-2 .. -0.5, 0.25 .. 1]}, count: 16}
      - kind: wrong_infinity
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where:
        - {dtypes: float16, classes: wide scalar, inputs: {x: [2^-30, 65536 .. 2^19, ±inf], y: [-0.5 .. -2^-24, 2^-30 .. 1]}, count: 64}
        - {dtypes: [bfloat16, float32, float64], classes: scalar, inputs: {x: 0, y: -0.5}, count: 4}
      - dtypes: [bfloat16, float32, float64]
        kind: zero_sign
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where: {classes: scalar, inputs: {x: 0, y: 0.5}, count: 4}
    prelu: {tried: real, native: float16+}
    prod:
      native: [bool, integer, float16+]
      unsupported: float8
      reason: The running product is rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {layout: 6, ordinary: 48/4, spread: 4}, params: [axis -1, axis 0], max_ulp: 8}
        - {dtypes: float16, classes: near one, params: [axis -1, axis 0], max_ulp: 64, count: 12}
        - {dtypes: float16, classes: spread, params: axis -1, max_ulp: 16384, count: 48/4}
        - {dtypes: float16, classes: spread, params: [axis -1, axis 0], max_ulp: 512, count: 128/4}
        - {dtypes: bfloat16, classes: {cancelling: 4, constant: 4, spread: 6}, max_ulp: 4}
        - {dtypes: bfloat16, classes: {layout: 6, near one: 6, ordinary: 48/8}, max_ulp: 32}
        - {dtypes: bfloat16, classes: near one, params: axis -1, max_ulp: 256, count: 8}
        - {dtypes: bfloat16, classes: near one, params: axis 0, max_ulp: 16, max_abs: 0.125, count: 4}
      - dtypes: float16
        kind: nan_made
        where: {classes: {exact: 4, extreme: 16, outlier: 4, spread: 6}}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: spread, params: axis -1, count: 96/4}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: spread, params: [axis -1, axis 0], count: 256/4}
    quantile: {tried: floating, native: [float32, float64]}
    quantize: {native: float32, unsupported: [float16, bfloat16]}
    rad2deg: {native: [bool, integer, float16+], unsupported: float8}
    real: {native: numeric}
    reciprocal: {tried: all, native: [bool, integer, float16+, complex]}
    relu: {tried: real, native: [signed, uint8, float16+]}
    relu6: {tried: real, native: [signed, uint8, float16+]}
    remainder:
      tried: real
      native: [signed, uint8]
      support: {dtypes: float16+, notes: subnormals flushed}
      faults:
      - dtypes: float16
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: 2^-30, y: -65536 .. -2^-14}, max_ulp: 65536, count: 64}
      - dtypes: float16
        kind: nan_made
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where: {classes: wide scalar, inputs: {x: [-65536 .. -2^-24, 0, 2^-24 .. 4, 64 .. 2^19], y: [-65536 .. -2^-14, 2^-30 .. 4, 64 .. 65536, ±inf]}, count: 384}
      - kind: nan_made
        platform_dependent: true
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {dtypes: bfloat16, classes: broadcast, inputs: {x: ±(2^127 .. 2^128), y: [-2^-25 .. -2^-126, 2^-126 .. 2^-54, 2^-26 .. 2^-23, ±(2^-4 .. 1)]}, count: 96}
        - {dtypes: bfloat16, classes: {inplace: 6, layout: 8, out: 6, scalar: 16, values: 1024/64}, inputs: {x: [-2^128 .. -32, 8 .. 2^128], y: [-0.5 .. -2^-126, 2^-126 .. 1]}}
        - {dtypes: float32, classes: {broadcast: 64, inplace: 4, layout: 4, out: 4, scalar: 16, values: 768/48}, inputs: {x: [-2^128 .. -8, 4 .. 2^128], y: [-1 .. -2^-126, 2^-126 .. 2^-9, 2^-4 .. 1]}}
        - {dtypes: float64, classes: {broadcast: 96, inplace: 4, layout: 6, out: 4, scalar: 48}, inputs: {x: [-2^127 .. -2^102, 65536 .. 2^53, 2^173 .. 2^174, ±(2^512 .. 2^1024)], y: [-2^-62 .. -2^-63, -2^-122 .. -2^-123, -2^-446 .. -2^-447, -2^-907 .. 2^-277, 2^-69 .. 2^-68, 2^-30, 2^-10 .. 2^-9, ±(2^-4 .. 1)]}}
        - {dtypes: float64, classes: values, inputs: {x: [-2^1024 .. -2^230, -256 .. -64, 8 .. 128, 2^52 .. 2^1024], y: [-0.5, -2^-59 .. -2^-60, -2^-242 .. 2^-134, 2^-62 .. 2^-61, 2^-4 .. 0.5]}, count: 192/6}
      - dtypes: float16
        kind: subnormals_flushed
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: [2^-30, 65536 .. 2^19], y: [-2^-24, 2^-24 .. 2^-15]}, count: 8}
      - dtypes: float16
        kind: wrong_infinity
        reason: A Python scalar is rounded to float16 first.
        where: {classes: wide scalar, inputs: {x: [-65536 .. -16, 2^-30], y: [-inf, 65536]}, count: 8}
    rms_norm: {tried: floating, native: float16+}
    roll: {native: all}
    round: {tried: numeric, native: [integer, float16+]}
    round_decimals: {tried: floating, native: float16+}
    rrelu: {tried: floating, native: float16+}
    rsqrt: {tried: all, native: [bool, integer, float16+, complex]}
    scatter_add: {tried: numeric, native: [signed, uint8, float16+, complex]}
    scatter_max: {tried: real, native: [signed, uint8, float16+]}
    searchsorted: {tried: real, native: [signed, uint8, float16+]}
    selu: {tried: floating, native: float16+}
    sigmoid: {tried: all, native: [bool, integer, float16+, complex]}
    sign:
      tried: all
      native: [bool, signed, uint8, float16+, complex]
      faults:
      - kind: nan_lost
        reason: NaN gives 0.
        where:
        - {dtypes: float16, classes: values, inputs: {x: nan}, count: 2048/128}
        - {dtypes: bfloat16, classes: values, inputs: {x: nan}, count: 256/16}
        - {dtypes: [float32, float64], classes: values, inputs: {x: nan}, count: 4}
    signbit: {native: [bool, integer, float16+], unsupported: float8}
    silu: {native: [float16+, complex], unsupported: float8}
    sin: {tried: all, native: [bool, integer, float16+, complex]}
    sinc:
      tried: all
      native: [bool, integer, float16+, complex]
      reason: pi times x is rounded first, which loses the zeros and overflows.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: bool, classes: [layout, out, values], inputs: {x: 1}, max_ulp: 2^30, max_abs: 2^-20, count: 4}
        - {dtypes: int8, classes: {layout: 96, out: 96, values: 256}, inputs: {x: ±(1 .. 128)}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: int16, classes: {layout: 96, out: 96, values: all}, inputs: {x: ±(1 .. 32768)}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: int32, classes: {layout: 96, out: 96, values: 2048}, inputs: {x: ±(1 .. 2^31)}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: int64, classes: {layout: 64, out: 64, values: 1536}, inputs: {x: ±(1 .. 2^63)}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: uint8, classes: {layout: 64, out: 64, values: 256}, inputs: {x: 1 .. 256}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: uint16, classes: {layout: 96, out: 96, values: all}, inputs: {x: 1 .. 65536}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: uint32, classes: {layout: 64, out: 64, values: 1536}, inputs: {x: 1 .. 2^31}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: uint64, classes: {layout: 48, out: 48, values: 1024}, inputs: {x: 1 .. 2^63}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: float16, classes: {inplace: 6, layout: 6, out: 6, values: 8192/512}, inputs: {x: ±(4 .. 65536)}, max_ulp: 1}
        - {dtypes: bfloat16, classes: {inplace: 48, layout: 48, out: 48, values: 32768/2048}, inputs: {x: ±(1 .. 2^127)}, max_ulp: 32768, max_abs: 2^-20}
        - {dtypes: bfloat16, classes: values, inputs: {x: ±(2^121 .. 2^127)}, max_ulp: 8, count: 64/4}
        - {dtypes: float32, classes: {inplace: 16, layout: 16, out: 16, values: 1536/128}, inputs: {x: ±(0.5 .. 2^127)}, max_ulp: 2^31, max_abs: 2^-20}
        - {dtypes: float32, classes: [inplace, layout, out], inputs: {x: [-512 .. -0.5, 0.5 .. 1024]}, max_ulp: 8192, count: 64}
        - {dtypes: float32, classes: values, inputs: {x: [±(0.5 .. 2^23), ±(2^125 .. 2^127)]}, max_ulp: 2^20, count: 24576/1536}
        - {dtypes: float64, classes: [inplace, layout, out], inputs: {x: [-1024 .. -64, ±(0.5 .. 4), 128 .. 1024]}, max_ulp: 2^43, count: 48}
        - {dtypes: float64, classes: {inplace: 32, layout: 32, out: 32, values: 4096/256}, inputs: {x: ±(0.5 .. 2^1022)}, max_ulp: 2^63, max_abs: 2^-20}
        - {dtypes: float64, classes: values, inputs: {x: ±(0.5 .. 2^52)}, max_ulp: 2^49, count: 3072/384}
      - kind: nan_made
        where:
        - {dtypes: bfloat16, classes: {inplace: 4, layout: 4, out: 4, values: 512/32}, inputs: {x: ±(2^126 .. 2^128)}}
        - {dtypes: float32, classes: {inplace: 4, layout: 4, out: 4, values: 32}, inputs: {x: ±(2^126 .. 2^128)}}
        - {dtypes: float64, classes: {inplace: 4, layout: 4, out: 4, values: 8}, inputs: {x: ±(2^1022 .. 2^1024)}}
    sinh:
      tried: all
      native: [bool, integer, float16+, complex]
      faults:
      - kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/issues/48641
        where:
        - {dtypes: [signed, bfloat16], classes: values, inputs: {x: ±(64 .. 128)}, count: 4}
        - {dtypes: [uint8, uint16, uint64], classes: values, inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: uint32, classes: [layout, out, values], inputs: {x: 64 .. 128}, count: 4}
        - {dtypes: float32, classes: values, inputs: {x: ±(64 .. 128)}, count: 96}
        - {dtypes: float64, classes: values, inputs: {x: ±(512 .. 1024)}, count: 32}
    smooth_l1_loss:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - dtypes: float16
        kind: inaccurate
        where:
        - {classes: values, params: beta 0.375, inputs: {target: [-0.5 .. -2^-15, 2^-14 .. 0.5], x: [-0.5 .. -2^-14, 2^-13 .. 1]}, max_ulp: 4, count: 128/8}
        - {classes: values, params: beta 1.0, inputs: {target: [-2 .. -2^-8, 2^-14 .. 2], x: [-1 .. -2^-9, 2^-14 .. 2]}, max_ulp: 2, count: 96/6}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: values, params: beta 0.375, inputs: {target: [-0.125 .. -2^-24, 2^-15 .. 2^-7], x: [-2^-6 .. -2^-16, 2^-17 .. 0.125]}, count: 48/6}
    soft_margin_loss:
      tried: floating
      native: float16+
      reason: log1p(exp(-x y)) overflows, and its intermediates are in the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: layout, inputs: {target: ±(0.5 .. 1), x: [-4 .. -1, 2 .. 4]}, max_ulp: 2, count: 6}
        - {dtypes: float16, classes: values, inputs: {target: [-1 .. -2^-14, 2^-12 .. 1], x: [-65536 .. -2, 1 .. 16384]}, max_ulp: 8, count: 768/64}
        - {dtypes: bfloat16, classes: {layout: 4, values: 1024/96}, inputs: {target: [-1 .. -2^-5, -2^-14 .. -2^-15, -2^-36 .. -2^-123, 2^-90 .. 1], x: [-2^126 .. -2^39, -2^19 .. -1, 2 .. 2^95]}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {layout: 4, values: 384/32}, inputs: {target: [-2^-30 .. -2^-79, 2^-92 .. 2^-80, 2^-37 .. 2^-36, ±(2^-5 .. 1)], x: [-2^85 .. -2^36, ±(8 .. 2048), 2^42 .. 2^98]}, max_ulp: 64, max_abs: 2^-16}
      - kind: wrong_infinity
        where:
        - {dtypes: float16, classes: {layout: 24, values: 6144/384}, inputs: {target: [-1 .. -2^-12, 2^-11 .. 1], x: ±(8 .. 65536)}}
        - {dtypes: bfloat16, classes: layout, inputs: {target: [-1 .. -0.125, -2^-36 .. -2^-118, 2^-4 .. 1], x: [-2^128 .. -2^127, -2^55 .. -2^54, 2^40 .. 2^128]}, count: 24}
        - {dtypes: bfloat16, classes: values, inputs: {target: [-1 .. -2^-115, 2^-109 .. 1], x: ±(64 .. 2^128)}, count: 4096/384}
        - {dtypes: float32, classes: {layout: 8, values: 4096/384}, inputs: {target: [-1 .. -2^-114, 2^-109 .. 1], x: ±(64 .. 2^128)}}
        - {dtypes: float64, classes: {layout: 16, values: 768/128}, inputs: {target: [-1 .. -2^-13, -2^-31 .. 1], x: [-2^1024 .. -1024, 512 .. 2^1024]}}
    softmax: {tried: floating, native: float16+}
    softmin: {tried: floating, native: float16+}
    softplus: {tried: floating, native: float16+}
    softshrink: {tried: floating, native: float16+}
    softsign: {tried: floating, native: float16+}
    sort: {native: [bool, integer, float16+], unsupported: float8}
    spherical_bessel_j0: {tried: [bool, real], native: [bool, integer, float32, float64]}
    sqrt: {tried: all, native: [bool, integer, float16+, complex]}
    square: {tried: numeric, native: [signed, uint8, float16+, complex]}
    std: {native: [float16+, complex], unsupported: float8}
    subtract:
      tried: numeric
      native: [signed, uint8, float16+, complex]
      faults:
      - dtypes: float16
        kind: nan_made
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where: {classes: wide scalar, inputs: {x: inf, y: 65536 .. 2^19}, count: 4}
      - kind: nan_made
        reason: Complex y is multiplied by 1 or -1, which spreads an infinity or NaN to its other part.
        where:
        - {dtypes: complex64, classes: {broadcast: 512, inplace: 12, layout: 24, mixed complex128: 4, mixed uint8: 4, out: 12, values: 96}, inputs: {x: [0, 2^-126 .. 2^-125, 2^-31 .. 128, 2^65 .. 2^66, inf, nan], y: [inf, nan]}}
        - {dtypes: complex64, classes: {mixed float16+: 12, mixed signed: 4}, inputs: {x: [-2^63, -128 .. -64, -8 .. -1, 0 .. 2^-1022, 2^-126 .. 2^-125, 2^-14, 1 .. 65536, 2^24 .. 2^32, 2^64 .. 2^65, 2^512 .. 2^513], y: [-inf, nan]}}
        - {dtypes: complex128, classes: {broadcast: 512, inplace: 12, layout: 24, mixed complex64: 4, mixed float16+: 12, mixed signed: 4, mixed uint8: 4, out: 12}, inputs: {x: [-2^63, -128 .. -64, -8 .. -1, 0 .. 2^-1021, 2^-126, 2^-30 .. 65536, 2^24 .. 2^32, 2^64 .. 2^65, 2^512 .. 2^514, inf, nan], y: [±inf, nan]}}
        - {dtypes: complex128, classes: values, inputs: {x: [0 .. 2^-1021, 2^-31 .. 2^-14, 2^-4 .. 128, 2^513 .. 2^514, inf, nan], y: [inf, nan]}, count: 96}
      - dtypes: float16
        kind: wrong_infinity
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where: {classes: wide scalar, inputs: {x: 64 .. 65536, y: 65536}, count: 12}
      - dtypes: float16
        kind: zero_sign
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where: {classes: wide scalar, inputs: {x: 0, y: 2^-30}, count: 4}
    sum: {tried: all, native: [bool, integer, float16+, complex]}
    take: {native: all}
    take_along_axis: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    tan: {tried: all, native: [bool, integer, float16+, complex]}
    tanh: {tried: all, native: [bool, integer, float16+, complex]}
    tanhshrink:
      tried: all
      native: [integer, float16+, complex]
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {layout: 6, values: 3072/192}, inputs: {x: ±(2^-6 .. 0.25)}, max_ulp: 1024, max_abs: 2^-12}
        - {dtypes: float16, classes: {layout: 48, values: 6144/512}, inputs: {x: ±(2^-5 .. 2)}, max_ulp: 128}
        - {dtypes: bfloat16, classes: {layout: 24, values: 2048/192}, inputs: {x: ±(2^-10 .. 1)}, max_ulp: 32768, max_abs: 2^-7}
        - {dtypes: bfloat16, classes: {layout: 24, values: 384/48}, inputs: {x: ±(2^-4 .. 1)}, max_ulp: 8}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: {layout: 12, values: 6144/384}, inputs: {x: ±(2^-8 .. 2^-4)}}
    threshold: {tried: real, native: [signed, uint8, float16+]}
    tile: {native: all}
    topk: {tried: real, native: [signed, uint8, float16+]}
    trace: {tried: numeric, native: [signed, uint8, float16+, complex]}
    trapezoid:
      tried: floating
      native: float16+
      reason: Sums everything and subtracts the ends, which fails for an infinite end and rounds to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: ordinary, max_ulp: 256, max_abs: 2^-8, count: 4}
        - {dtypes: float16, classes: {ordinary: 192/4, spread: 48/4}, max_ulp: 64}
        - {dtypes: float16, classes: small, max_ulp: 2, count: 4}
        - {dtypes: bfloat16, classes: ordinary, max_ulp: 32768, max_abs: 2^-4, count: 32}
        - {dtypes: bfloat16, classes: {ordinary: 128/4, small: 4, spread: 4}, max_ulp: 8}
      - kind: nan_made
        where:
        - {dtypes: float16, classes: {extreme: all, infinite: 64/12, masked: all, nan: 4, spread: 4}}
        - {dtypes: [bfloat16, float32, float64], classes: {infinite: 64/12, masked: all, nan: 4}}
      - kind: wrong_infinity
        where:
        - {dtypes: float16, classes: {extreme: 6, spread: 16}}
        - {dtypes: [bfloat16, float32, float64], classes: extreme, count: 4}
    tril: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    triplet_margin_loss:
      tried: floating
      native: float16+
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: [cancelling, offset], max_ulp: 4096}
        - {dtypes: float16, classes: {constant: 4, extreme: 4, large: all, spread: 4}, max_ulp: 32768}
        - {dtypes: float16, classes: {exact: 4, ordered: all, small: all, subnormal: all, zeros: all}, max_ulp: 8}
        - {dtypes: float16, classes: {negative: all, ordinary: 12, outlier: 16, spread: 4}, max_ulp: 128}
        - {dtypes: float16, classes: [ordinary, outlier], max_ulp: 4096, max_abs: 0.25, count: 4}
        - {dtypes: bfloat16, classes: {cancelling: all, exact: 4, ordered: all, ordinary: 8, outlier: 8, small: all, spread: 4, subnormal: all, zeros: all}, max_ulp: 8}
        - {dtypes: bfloat16, classes: {constant: 4, negative: all, offset: all, outlier: 12, spread: 4}, max_ulp: 32768}
        - {dtypes: bfloat16, classes: [exact, ordinary], max_ulp: 16, max_abs: 0.125, count: 4}
      - dtypes: float16
        kind: nan_made
        where: {classes: {extreme: 6, spread: 4}}
    triu: {tried: all, native: [bool, signed, uint8, float16+, complex]}
    trunc: {tried: real, native: [integer, float16+]}
    trunc_divide:
      tried: real
      native: [signed, uint8, float16+]
      faults:
      - kind: crash
        reason: The lowest integer over -1 kills the process.
        link: https://github.com/pytorch/pytorch/issues/138425
        where:
        - {dtypes: int32, classes: trap, inputs: {x: -2^31, x.ndim: 1, x.size: 1, y: -1}, count: 1}
        - {dtypes: int64, classes: trap, inputs: {x: -2^63, x.ndim: 1, x.size: 1, y: -1}, count: 1}
      - kind: inaccurate
        reason: The quotient is rounded to the dtype before it is truncated.
        where:
        - {dtypes: float16, classes: {broadcast: 32, layout: 6, values: 512/32}, inputs: {x: [-65536 .. -2^-7, 2^-8 .. 65536], y: [-512 .. -2^-16, 2^-17 .. 512]}, max_ulp: 64}
        - {dtypes: float16, classes: [inplace, out], inputs: {x: 256 .. 65536, y: [-8 .. -4, -0.125 .. -2^-4]}, max_ulp: 1, count: 4}
        - {dtypes: float16, classes: [inplace, layout, out], inputs: {x: 32768 .. 65536, y: 1024 .. 2048}, max_ulp: 128, count: 4}
        - {dtypes: float16, classes: mixed int8, inputs: {x: -65536 .. -32768, y: 32 .. 64}, max_ulp: 1, count: 4}
        - {dtypes: float16, classes: mixed uint8, inputs: {x: 128 .. 256, y: 0.125 .. 0.25}, max_ulp: 1, count: 4}
        - {dtypes: float16, classes: values, inputs: {x: [-256 .. -1, 0.5 .. 65536], y: [-256 .. -128, -2 .. -0.5, -2^-4 .. -2^-5, 2^-4 .. 8, 1024 .. 2048]}, max_ulp: 1024, count: 16}
        - {dtypes: bfloat16, classes: {broadcast: 6, mixed int8: 4, mixed uint8: 4, values: 64/8}, inputs: {x: [-2^101 .. -2^100, 2^-56 .. 2^-55, ±(0.25 .. 512), 2^92 .. 2^93], y: [-2^97 .. -2^89, -32 .. -2^-5, -2^-59 .. -2^-60, 2^-6 .. 32]}, max_ulp: 128}
        - {dtypes: bfloat16, classes: broadcast, inputs: {x: [0.125 .. 1, 64 .. 256], y: [-4 .. -2, -0.5 .. -0.25, 2^-10 .. 2^-9, 0.5 .. 4]}, max_ulp: 2, count: 8}
        - {dtypes: bfloat16, classes: {inplace: 4, layout: 4, mixed int16: 4, mixed int32: 4, mixed int8: 4, out: 4, values: 384/48}, inputs: {x: [-2^67 .. -2^40, -2^19 .. -0.25, -2^-18 .. -2^-114, 2^-121 .. 2^-53, 2^-24 .. 2^-23, 2^-9 .. 2^124], y: [-2^61 .. -2^31, -4096 .. -2^-17, -2^-41 .. -2^-90, 2^-127 .. 65536, 2^47 .. 2^115]}, max_ulp: 16}
        - {dtypes: bfloat16, classes: [inplace, layout, out], inputs: {x: 2048 .. 4096, y: 16 .. 32}, max_ulp: 2, count: 4}
        - {dtypes: bfloat16, classes: mixed int64, inputs: {x: [±(8 .. 16), 2^56 .. 2^57], y: [-0.25 .. -0.125, 0.25 .. 0.5, 2^45 .. 2^46]}, max_ulp: 8, count: 4}
    unique_values:
      native: [bool, integer, float16+]
      unsupported: float8
      faults:
      - dtypes: [uint16, uint32, uint64]
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where: {classes: ordinary, inputs: {x.ndim: 1, x.size: 65536 .. 2^17}, count: 1/0}
    vander: {tried: real, native: [integer, float32, float64]}
    var: {native: [float16+, complex], unsupported: float8}
    vecdot:
      tried: numeric
      native: [float16+, complex]
      reason: Intermediates are rounded to the dtype.
      faults:
      - kind: inaccurate
        where:
        - {dtypes: float16, classes: {cancelling: all, ordinary: 4}, max_ulp: 8}
        - {dtypes: bfloat16, classes: cancelling, max_ulp: 32}
        - {dtypes: bfloat16, classes: ordinary, max_ulp: 16, max_abs: 0.25, count: 4}
        - {dtypes: bfloat16, classes: ordinary, max_ulp: 2, count: 4}
      - dtypes: float16
        kind: nan_made
        where: {classes: {extreme: 6, spread: 4}}
    vector_norm: {native: [float16+, complex], unsupported: float8}
    view_as_real: {native: complex}
    where: {native: all}
    xlog1py:
      native: [bool, integer, float16+]
      unsupported: float8
      reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
      faults:
      - dtypes: float16
        kind: nan_lost
        where: {classes: wide scalar, inputs: {x: 2^-30, y: [-inf, -65536 .. -1]}, count: 48}
      - dtypes: float16
        kind: nan_made
        where: {classes: wide scalar, inputs: {x: [65536 .. 2^19, ±inf], y: [0, 2^-30]}, count: 6}
      - dtypes: float16
        kind: subnormals_flushed
        where: {classes: wide scalar, inputs: {x: [-65536 .. -64, 128 .. 65536], y: 2^-30}, count: 16}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: wide scalar, inputs: {x: [-2048 .. -2^-24, 2^-30 .. 4, 64 .. 2^19], y: [-1 .. -2^-24, 2^-24 .. 2, 65536 .. 2^19, inf]}, count: 384}
    xlogy:
      native: [bool, integer, float16+]
      unsupported: float8
      reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
      faults:
      - dtypes: float16
        kind: nan_lost
        where: {classes: wide scalar, inputs: {x: 2^-30, y: [-inf, -65536 .. -2^-24]}, count: 64}
      - dtypes: float16
        kind: nan_made
        where: {classes: wide scalar, inputs: {x: 65536 .. 2^19, y: 1}, count: 4}
      - dtypes: float16
        kind: wrong_infinity
        where: {classes: wide scalar, inputs: {x: [-2048 .. -2^-24, 2^-30 .. 4, 64 .. 2^19], y: [0, 2^-30, 0.25 .. 4, 65536 .. 2^19, inf]}, count: 384}
specs:
  abs: 2-0ba18ce2
  acos: 2-86a65974
  acosh: 2-f165be37
  adaptive_avg_pool1d: 2-45af183e
  adaptive_max_pool1d: 2-22653bcc
  add: 2-233710d2
  add_n: 2-f505a94c
  addcdiv: 2-c50bc3dd
  addcmul: 2-f5b147e8
  addmm: 2-0b79bd88
  all: 2-29d1f127
  angle: 2-d64c3f76
  any: 2-7ead9f01
  arange: 2-6d65fd6b
  argmax: 2-ba52f009
  argmin: 2-a013df50
  argsort: 2-70266e4d
  asin: 2-5c6ef4bd
  asinh: 2-125753ae
  astype: 2-18cfd7fc
  atan: 2-c1f1a594
  atan2: 2-838e2c33
  atanh: 2-50249506
  attention: 2-2514e67f
  attention_additive_mask: 2-a1064f12
  attention_boolean_mask: 2-b99f90bc
  avg_pool1d: 2-e870e7c3
  avg_pool2d: 2-1b3315fe
  bartlett_window: 2-a3d93c62
  batch_norm: 2-5dc0ff0a
  bessel_j0: 2-31f52ca4
  bessel_j1: 2-15cfb784
  bessel_y0: 2-2bd66965
  bessel_y1: 2-ecbc1fec
  binary_cross_entropy: 2-9ebc4a4b
  binary_cross_entropy_with_logits: 2-ce0c7267
  bincount: 2-d2f29ac3
  bitwise_and: 2-a4373291
  bitwise_count: 2-bdd71392
  bitwise_invert: 2-5d4cc707
  bitwise_left_shift: 2-d64cc062
  bitwise_or: 2-46dba366
  bitwise_right_shift: 2-8f4b088b
  bitwise_xor: 2-a3eb87d3
  blackman_window: 2-c9e3b71f
  bmm: 2-919a3d14
  cbrt: 2-db4005ac
  ceil: 2-2c8d34a7
  celu: 2-06bccfe1
  clip: 2-e1ed7385
  complex: 2-b0f620eb
  concat: 2-9d47152f
  conj: 2-1909bfc4
  conv1d: 2-717623c7
  conv2d: 2-3766a924
  convolve: 2-efe5da5a
  copysign: 2-095a1759
  cos: 2-a9c83e64
  cosh: 2-829543ce
  cosine_similarity: 2-1f4b361d
  count_nonzero: 2-d24d75ab
  cross: 2-77173a55
  cross_entropy: 2-1f654508
  cummax: 2-461649a1
  cummin: 2-72728115
  cumulative_prod: 2-b417db3e
  cumulative_sum: 2-6e84a52f
  deg2rad: 2-bfb2833c
  dequantize: 2-5ee0f5a5
  diff: 2-ddd683ed
  digamma: 2-50716945
  divide: 2-9017e7a0
  divmod: 2-48185e87
  dot: 2-d482f30f
  dynamic_quantize: 2-072161b3
  einsum: 2-9139eff1
  elu: 2-2cb417c3
  entr: 2-821489da
  equal: 2-8e88ebbd
  erf: 2-bc277040
  erfc: 2-aa070696
  erfcx: 2-5b2c4a5a
  erfinv: 2-140633e3
  exp: 2-7d1681a8
  exp2: 2-b7a49c86
  expm1: 2-253a6b34
  eye: 2-6f23645f
  fake_quantize: 2-609e0761
  flip: 2-3b621e8c
  float_power: 2-c9d9ff55
  floor: 2-48349826
  floor_divide: 2-044d2061
  fmax: 2-13ee1089
  fmin: 2-de6d54d1
  fmod: 2-5671ef1d
  frac: 2-09c0aad7
  frexp: 2-2a2fe82a
  full: 2-52b06e7d
  full_like: 2-dbf74d4d
  gaussian_nll_loss: 2-dc66c2c4
  gcd: 2-e2a17ace
  gelu: 2-45474fae
  gelu_tanh: 2-01bf4c9b
  global_avg_pool: 2-8a4e431d
  global_max_pool: 2-8214c577
  glu: 2-7824608e
  greater: 2-4d754fd5
  greater_equal: 2-94816c18
  group_norm: 2-1d3d4350
  hamming_window: 2-ad2e393b
  hann_window: 2-170b3ce6
  hardmax: 2-cb1c0078
  hardshrink: 2-179a1cd5
  hardsigmoid: 2-c9d4657c
  hardswish: 2-e9225454
  hardtanh: 2-c26ee155
  heaviside: 2-fa55dbd3
  hinge_embedding_loss: 2-d57fa206
  huber_loss: 2-bd1ba70d
  hypot: 2-45325ade
  i0: 2-74f0a777
  i0e: 2-effb6405
  i1: 2-f2343823
  i1e: 2-f1a09da1
  imag: 2-5a3c4f61
  instance_norm: 2-e738de9e
  interpolate_linear: 2-e2ec7f75
  interpolate_nearest: 2-d629ade5
  isclose: 2-949a5217
  isfinite: 2-efdc3821
  isin: 2-2e80bdee
  isinf: 2-4c43b96b
  isnan: 2-40981e1a
  isneginf: 2-42b0b090
  isposinf: 2-5111a39f
  isreal: 2-9b4f7150
  kl_div: 2-6d119114
  kron: 2-63768148
  kthvalue: 2-25d629e5
  l1_loss: 2-700e5b4c
  layer_norm: 2-ee9d7fdf
  lcm: 2-e22bd257
  ldexp: 2-65191844
  leaky_relu: 2-7b17bd53
  lerp: 2-3066675f
  less: 2-cff4a13b
  less_equal: 2-e8a2a1bd
  lgamma: 2-a643960c
  linear: 2-e1dc5f87
  linspace: 2-2a62bc3d
  local_response_norm: 2-b6f91fbc
  log: 2-da3c1aae
  log10: 2-e4f6db1d
  log1p: 2-f1f289ff
  log2: 2-95c28538
  log_ndtr: 2-9aa3d991
  log_softmax: 2-10c16d7c
  log_sum: 2-23ec4a34
  logaddexp: 2-fdefa006
  logaddexp2: 2-ff17fa83
  logcumsumexp: 2-9e13315a
  logical_and: 2-6514eea6
  logical_not: 2-9b87044a
  logical_or: 2-276f1e04
  logical_xor: 2-603e57ac
  logit: 2-fb45cf89
  logsigmoid: 2-61d8defe
  logspace: 2-ddedfa1a
  logsumexp: 2-2e402731
  lp_pool1d: 2-fb8e6a6c
  margin_ranking_loss: 2-c8e38de6
  masked_fill: 2-3599c7ff
  masked_select: 2-ebbea3e8
  matmul: 2-8a1609ad
  matrix_transpose: 2-5a2d8a4b
  matvec: 2-b40e8e2e
  max: 2-7f1b6b03
  max_pool1d: 2-c13356ef
  max_pool2d: 2-be87cf76
  maximum: 2-216613c4
  maxout: 2-ca386f17
  mean: 2-837fe553
  mean_n: 2-d7b1f78f
  median: 2-912cd0e9
  min: 2-e2d68881
  minimum: 2-e92a9d31
  mish: 2-39f0ce23
  modf: 2-aa25a4cf
  mse_loss: 2-899bc2b8
  multi_margin_loss: 2-7c7453cc
  multigammaln: 2-8aab5d0b
  multilabel_soft_margin_loss: 2-3d8b8809
  multiply: 2-467a75d1
  nan_to_num: 2-4082639c
  nancumsum: 2-a4ea7237
  nanmax: 2-30d82cdc
  nanmean: 2-d7fae68f
  nanmedian: 2-88a7327d
  nanmin: 2-03cfaeb4
  nanprod: 2-3d9f38d5
  nanquantile: 2-63a6c2d3
  nanstd: 2-16902eea
  nansum: 2-8ce4ea11
  nanvar: 2-4490286a
  ndtr: 2-7a982db5
  ndtri: 2-74774f07
  negative: 2-32acbc23
  nextafter: 2-d526e520
  nll_loss: 2-e82aee44
  nonzero: 2-a7ed5591
  normalize: 2-ac335c49
  not_equal: 2-d90a832c
  one_hot: 2-7ed5bd86
  outer: 2-6f4a222f
  pad: 2-b53a285e
  pixel_shuffle: 2-1cb1e7a9
  poisson_nll_loss: 2-53bbb4a2
  polar: 2-44489133
  positive: 2-75f8946c
  pow: 2-37a848d2
  prelu: 2-7ef40caf
  prod: 2-46bd9a9a
  ptp: 2-51bdb527
  quantile: 2-39fa4708
  quantize: 2-52dded1f
  rad2deg: 2-cfc411a8
  real: 2-2c39db35
  reciprocal: 2-b2ee4510
  relu: 2-b343917d
  relu6: 2-55ff212a
  remainder: 2-b9efb8e8
  rms_norm: 2-36cab6ca
  roll: 2-d99f0f7f
  round: 2-f4fd2c3d
  round_decimals: 2-96b9e898
  rrelu: 2-fc744ddb
  rsqrt: 2-7d7e092a
  scatter_add: 2-5f1212db
  scatter_max: 2-358f76bd
  searchsorted: 2-9ce38763
  selu: 2-41f366c5
  sigmoid: 2-fbd201d3
  sign: 2-faf081ef
  signbit: 2-305350c5
  silu: 2-543b8cab
  sin: 2-65419fda
  sinc: 2-0106ff31
  sinh: 2-8d574082
  smooth_l1_loss: 2-a6e71ff2
  soft_margin_loss: 2-10224af5
  softmax: 2-073a5049
  softmin: 2-2091ef2f
  softplus: 2-4d8a6bd3
  softshrink: 2-df9ee634
  softsign: 2-8a018178
  sort: 2-df2c86af
  spacing: 2-53aad555
  spherical_bessel_j0: 2-6e65ed8d
  sqrt: 2-77a40ae5
  square: 2-ec5ae282
  stanh: 2-32c88b55
  std: 2-a96b3a57
  subtract: 2-807c1317
  sum: 2-9f324726
  sum_of_squares: 2-387744ae
  swiglu: 2-02a26735
  take: 2-cde0838c
  take_along_axis: 2-6e0144db
  tan: 2-d44aa11d
  tanh: 2-91086483
  tanhshrink: 2-93bc9244
  threshold: 2-7556ec1a
  tile: 2-28f27a19
  topk: 2-663142be
  trace: 2-e2982d45
  trapezoid: 2-dfb7ce31
  tril: 2-47aebd54
  triplet_margin_loss: 2-cc567ca3
  triu: 2-7ca6ea6a
  trunc: 2-4f397ec5
  trunc_divide: 2-2800caa8
  unique_values: 2-eac85096
  vander: 2-6aeaab1b
  var: 2-8103d99e
  vecdot: 2-e3b98a0a
  vector_norm: 2-bd36e0f0
  view_as_real: 2-5bd9fe12
  where: 2-aa64d85c
  xlog1py: 2-76c271ce
  xlogy: 2-330912d3
end: true
