# The known faults of the releases in constraints.txt, on x86-64 with AVX-512, AVX2 and neither.
# The reasons are model-labelled. docs/baseline.md has the format.
format: 1
targets:
  numpy:cpu:
    abs:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    acos:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    acosh:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    add:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    all:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    angle:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
    any:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    arange:
      support:
      - {dtypes: [int8], status: native, classes: [ordinary, start 0 stop 100 step 1, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int16], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int32], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int64], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 9007199254740993 stop 9007199254741000 step 1, start 96 stop 3 step -7]}
      - {dtypes: [uint8], status: native, classes: [ordinary, start 0 stop 100 step 1, start 5 stop 5 step 1]}
      - {dtypes: [uint16], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 5 stop 5 step 1]}
      - {dtypes: [uint32], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1]}
      - {dtypes: [uint64], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 9007199254740993 stop 9007199254741000 step 1]}
      - {dtypes: [float8_e4m3fn], status: native, classes: [ordinary, start -2.5 stop 40 step 0.375, start 0 stop 100 step 1, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [float8_e5m2, float16, bfloat16, float32, float64], status: native, classes: [ordinary, start -2.5 stop 40 step 0.375, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 0.5 stop 600 step 0.10000000149011612, start 5 stop 5 step 1, start 96 stop 3 step -7]}
    argmax:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    argmin:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    argsort:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    asin:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    asinh:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    astype:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [to bfloat16, to bool, to complex128, to complex64, to float16, to float32, to float64, to float8_e4m3fn, to float8_e5m2, to int16, to int32, to int64, to int8, to uint16, to uint32, to uint64, to uint8]}
    atan:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    atan2:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    atanh:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    bartlett_window:
      support:
      - {dtypes: [float64], status: native, classes: [ordinary, size 1025 periodic False, size 64 periodic False, size 7 periodic False]}
      - {dtypes: [float8, float16, bfloat16, float32], status: unsupported}
    bincount:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
    bitwise_and:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [uint8, uint16, uint32], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed uint8, mixed uint16, mixed uint32]}
    bitwise_count:
      support:
      - {dtypes: [signed], status: native, classes: [empty, layout, listed, out, values]}
      - {dtypes: [unsigned], status: native, classes: [empty, layout, out, values]}
    bitwise_invert:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
    bitwise_left_shift:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [uint8, uint16, uint32], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer]}
      - {dtypes: [uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed uint8, mixed uint16, mixed uint32]}
    bitwise_or:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [uint8, uint16, uint32], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed uint8, mixed uint16, mixed uint32]}
    bitwise_right_shift:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [uint8, uint16, uint32], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer]}
      - {dtypes: [uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed uint8, mixed uint16, mixed uint32]}
    bitwise_xor:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [uint8, uint16, uint32], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed uint8, mixed uint16, mixed uint32]}
    blackman_window:
      support:
      - {dtypes: [float64], status: native, classes: [ordinary, size 1025 periodic False, size 64 periodic False, size 7 periodic False]}
      - {dtypes: [float8, float16, bfloat16, float32], status: unsupported}
    bmm:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    cbrt:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
    ceil:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
    clip:
      support:
      - {dtypes: [int8, int16, int32, unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64]}
      faults:
      - dtypes: [float8_e4m3fn, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [broadcast, empty, layout, scalar, values]}
      - dtypes: [float8_e5m2]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [broadcast, empty, layout, scalar, values, wide scalar]}
    concat:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
    conj:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    convolve:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    copysign:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    cos:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    cosh:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    count_nonzero:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    cross:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling, ordinary], max_ulp: 8}
        - {classes: [layout], max_ulp: 4}
        - {classes: [spread], max_ulp: 2}
      - dtypes: [float8, float16]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling, ordinary], max_ulp: 128}
        - {classes: [layout, small], max_ulp: 8}
        - {classes: [masked, nan, outlier], max_ulp: 2}
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [large, outlier], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 8}
        - {classes: [small], max_ulp: 4}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling, large], max_ulp: 2}
        - {classes: [ordinary, small], max_ulp: 8}
    cummax:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    cummin:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    cumulative_prod:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [infinite, spread], max_ulp: 8}
        - {classes: [masked], max_ulp: 2}
        - {classes: [nan], max_ulp: 4}
        - {classes: [ordinary], max_ulp: 32}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: The running product is kept in the dtype.
        where:
        - {classes: [exact, extreme, infinite, layout, masked, nan, ordinary, out, outlier, spread]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: The running product is kept in the dtype.
        where:
        - {classes: [ordinary]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [exact, extreme, outlier], max_ulp: 2}
        - {classes: [infinite, layout, nan, out], max_ulp: 8}
        - {classes: [ordinary], max_ulp: 32}
        - {classes: [spread], max_ulp: 256}
      - dtypes: [float8_e5m2, float16]
        kind: nan_made
        reason: The running product is kept in the dtype.
        where:
        - {classes: [exact, extreme, outlier, spread]}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: The running product is kept in the dtype.
        where:
        - {classes: [ordinary, spread]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The running product is kept in the dtype.
        where:
        - {classes: [exact, infinite, nan, offset, ordinary, outlier, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [infinite, layout, nan, out], max_ulp: 8}
        - {classes: [near one], max_ulp: 64}
        - {classes: [ordinary], max_ulp: 32}
        - {classes: [spread], max_ulp: 65536}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: The running product is kept in the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running product is kept in the dtype.
        where:
        - {classes: [infinite, nan, ordinary, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [cancelling, constant, negative, spread], max_ulp: 4}
        - {classes: [infinite, layout, offset, out], max_ulp: 8}
        - {classes: [nan], max_ulp: 16}
        - {classes: [near one], max_ulp: 128}
        - {classes: [ordinary], max_ulp: 32}
    cumulative_sum:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, small], max_ulp: 128}
        - {classes: [exact, extreme, nan, ordinary, spread], max_ulp: 256}
        - {classes: [infinite, outlier], max_ulp: 512}
        - {classes: [large, sparse, subnormal], max_ulp: 2}
        - {classes: [layout, masked, near one, out], max_ulp: 64}
        - {classes: [offset, ordered], max_ulp: 8}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [infinite, nan, ordinary, small]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling], max_ulp: 512}
        - {classes: [constant, near one, offset, ordered], max_ulp: 64}
        - {classes: [exact, extreme, infinite, nan, ordinary, outlier, spread], max_ulp: 256}
        - {classes: [large, negative], max_ulp: 32}
        - {classes: [layout, out, small], max_ulp: 128}
        - {classes: [masked], max_ulp: 8}
        - {classes: [sparse, subnormal], max_ulp: 2}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [small]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, extreme, large, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, nan], max_ulp: 32768}
        - {classes: [constant], max_ulp: 4096}
        - {classes: [extreme, large], max_ulp: 8}
        - {classes: [infinite, ordinary], max_ulp: 1024}
        - {classes: [layout, out, small], max_ulp: 128}
        - {classes: [near one], max_ulp: 16}
        - {classes: [negative], max_ulp: 64}
        - {classes: [offset, sparse, subnormal], max_ulp: 2}
        - {classes: [ordered], max_ulp: 32}
        - {classes: [outlier], max_ulp: 256}
        - {classes: [spread], max_ulp: 65536}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, extreme, negative, ordered, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, infinite, nan, ordinary], max_ulp: 65536}
        - {classes: [constant, negative], max_ulp: 2048}
        - {classes: [large, near one, offset, ordered, spread], max_ulp: 512}
        - {classes: [layout, out], max_ulp: 128}
        - {classes: [outlier], max_ulp: 1024}
        - {classes: [small], max_ulp: 32768}
        - {classes: [sparse, subnormal], max_ulp: 2}
    deg2rad:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
    diff:
      support:
      - {dtypes: [integer], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    divide:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32, unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    divmod:
      support:
      - {dtypes: [int8, int16, int32, unsigned], status: native, classes: [broadcast, empty, layout, scalar, trap, values, wide scalar, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, scalar, values, wide scalar, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, scalar, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64]}
    dot:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    einsum:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [layout], max_ulp: 64}
    equal:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    exp:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    exp2:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    expm1:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    eye:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [ordinary, rows 1 columns 1, rows 3 columns 37, rows 37 columns 3, rows 5 columns 5]}
    flip:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis 0, axis 1, constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis 0, axis 1, cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    float_power:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [out], inputs: {x: [-128 .. -2^-6, 2^-7 .. 512], y: [-256 .. -2^-6, 2^-6 .. 512]}, max_ulp: 2^63}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, -2^-4 .. -2^-9, 2^-8 .. 512], y: [-512 .. -2, 2 .. 512]}}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [out], inputs: {x: [2^-9 .. 0.25, 2 .. 16], y: [-2^-6 .. -2^-9, 32 .. 64]}}
      - dtypes: [float8_e4m3fn, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [broadcast, empty, layout, scalar, values]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [out], inputs: {x: [-128 .. -64, -4 .. -0.125, -2^-7 .. -2^-8, 2^-15 .. 65536], y: [-128 .. -2^-14, 2^-14 .. 2048]}, max_ulp: 2^63}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [out], inputs: {x: [2 .. 8], y: [-2^-16]}}
      - dtypes: [float8_e5m2]
        kind: wrong_dtype
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [broadcast, empty, layout, scalar, values, wide scalar]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [out], inputs: {x: [-8192 .. -64, -0.125, -2^-9 .. -2^-10, 2^-14 .. 2^-7, 2 .. 4, 32768 .. 65536], y: [-32 .. -2, 4 .. 128]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [out], inputs: {x: [-128 .. -64, 2^-127 .. 2^-67, 2^-32 .. 2^-31, 2^-8 .. 4, 128 .. 256, 2^43 .. 2^128], y: [-4 .. -2^-5, -2^-36 .. -2^-40, 2^-4 .. 4, 128 .. 256]}, max_ulp: 2^45}
      - dtypes: [bfloat16]
        kind: wrong_infinity
        reason: ml_dtypes computes and answers in the input's dtype.
        where:
        - {classes: [out], inputs: {x: [-128 .. -64, 2^-126 .. 2^-64, 2 .. 4, 2048 .. 4096], y: [-4 .. -2, 16 .. 128]}}
      - dtypes: [complex128]
        kind: nan_made
        reason: A negative whole power is formed as a product first, and overflows.
        where:
        - {classes: [broadcast, layout, out, values], inputs: {x: [2^513 .. 2^514], y: [4]}}
        - {classes: [scalar], inputs: {x: [2^513 .. 2^514], y: [-4 .. -2]}}
    floor:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
    floor_divide:
      support:
      - {dtypes: [int8, int16, int32, unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64]}
    fmax:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    fmin:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    fmod:
      support:
      - {dtypes: [int8, int16, int32, unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64]}
    frexp:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
    full:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, large, negative, ordered, ordinary, outlier, 'shape (0, 2)', 'shape (1,)', 'shape (3, 37)', spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, 'shape (0, 2)', 'shape (1,)', 'shape (3, 37)', small, sparse, spread, subnormal, zeros]}
    full_like:
      support:
      - {dtypes: [bool, unsigned, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [broadcast, empty, layout, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, trap, values]}
    gcd:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [uint8, uint16, uint32], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer]}
      - {dtypes: [uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed uint8, mixed uint16, mixed uint32]}
    greater:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    greater_equal:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    hamming_window:
      support:
      - {dtypes: [float64], status: native, classes: [ordinary, size 1025 periodic False, size 64 periodic False, size 7 periodic False]}
      - {dtypes: [float8, float16, bfloat16, float32], status: unsupported}
    hann_window:
      support:
      - {dtypes: [float64], status: native, classes: [ordinary, size 1025 periodic False, size 64 periodic False, size 7 periodic False]}
      - {dtypes: [float8, float16, bfloat16, float32], status: unsupported}
    heaviside:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    hypot:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    i0:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      faults:
      - dtypes: [int16, bfloat16, float64]
        kind: wrong_infinity
        reason: Overflows early, with exp, and is NaN at infinity.
        where:
        - {classes: [values], inputs: {x: [-1024 .. -512, 512 .. 1024]}}
      - dtypes: [int32]
        kind: wrong_infinity
        reason: Overflows early, with exp, and is NaN at infinity.
        where:
        - {classes: [values], inputs: {x: [-1024 .. -512]}}
      - dtypes: [uint16]
        kind: wrong_infinity
        reason: Overflows early, with exp, and is NaN at infinity.
        where:
        - {classes: [values], inputs: {x: [512 .. 1024]}}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-2 .. -2^-16, 0, 2^-16 .. 2]}, max_ulp: 4}
        - {classes: [values], inputs: {x: [-8 .. -2^-16, 0, 2^-16 .. 8]}, max_ulp: 8}
      - dtypes: [float8_e5m2, float16, bfloat16, float32, float64]
        kind: nan_made
        reason: Overflows early, with exp, and is NaN at infinity.
        where:
        - {classes: [layout], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        reason: Overflows early, with exp, and is NaN at infinity.
        where:
        - {classes: [values], inputs: {x: [-16 .. -8, 8 .. 16]}}
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-4 .. -2^-10, 2^-10 .. 4]}, max_ulp: 8}
        - {classes: [values], inputs: {x: [-16 .. -2^-10, 2^-10 .. 16]}, max_ulp: 8}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: Overflows early, with exp, and is NaN at infinity.
        where:
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
    imag:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
    isclose:
      support:
      - {dtypes: [bool, float8, bfloat16], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, trap, values, mixed bool, mixed integer]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values, mixed bool, mixed integer]}
      - {dtypes: [float16, float32, float64], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [broadcast], inputs: {x: [-2 .. -1, 0.25 .. 4], y: [-4 .. -1, -2^-4, 1 .. 4]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-128 .. -2^-6, 2^-6 .. 128], y: [-128 .. -2^-6, 2^-6 .. 128]}, max_ulp: 1}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [broadcast], inputs: {x: [-0.5], y: [2^-7]}}
        - {classes: [values], inputs: {x: [-0.5, -2^-6 .. -2^-7, 2^-7 .. 2^-6, 0.5], y: [-1 .. -0.5, -2^-6 .. -2^-9, 2^-9 .. 2^-6, 0.5 .. 1]}}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [broadcast], inputs: {x: [-4 .. -0.5, -2^-6 .. -2^-9, 0, 2^-16 .. 2^-15, 2^-6 .. 2^-5, 0.5 .. 4], y: [-4 .. -0.5, 0.125 .. 4]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-64 .. -32, -4 .. -2^-16, 0, 2^-16 .. 4, 32 .. 64], y: [-64 .. -2^-14, 2^-14 .. 64]}, max_ulp: 1}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [broadcast], inputs: {x: [-0.5], y: [2^-15]}}
        - {classes: [values], inputs: {x: [-0.5, 0.5], y: [-2^-14 .. -2^-16, 2^-16 .. 2^-14]}}
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {x: [-0.5, 0.5], y: [-2^-12 .. -2^-14, 2^-14 .. 2^-13]}, max_ulp: 1}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [broadcast, values], inputs: {x: [-0.5], y: [2^-15]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [broadcast], inputs: {x: [-0.5 .. -0.25], y: [-1]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-2 .. -0.5, 0.5 .. 1], y: [-2 .. -1, -2^-4 .. -2^-5, 2^-15 .. 2^-12, 0.125 .. 2]}, max_ulp: 1}
    isfinite:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    isin:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    isinf:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    isnan:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    isneginf:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
    isposinf:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
    isreal:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
    kron:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    lcm:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8, mixed uint16, mixed uint32]}
      - {dtypes: [uint8, uint16, uint32], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer]}
      - {dtypes: [uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed uint8, mixed uint16, mixed uint32]}
    ldexp:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values]}
    less:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    less_equal:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    linspace:
      support:
      - {dtypes: [float8_e4m3fn], status: native, classes: [ordinary, start -3 stop 40 num 37, start 0 stop 1 num 101, start 0 stop 448 num 5001, start 3 stop 8 num 1, start 7 stop -2.5 num 2]}
      - {dtypes: [float8_e5m2, float16, bfloat16, float32, float64, complex], status: native, classes: [ordinary, start -3 stop 40 num 37, start -49152 stop 49152 num 33, start 0 stop 1 num 101, start 0 stop 448 num 5001, start 3 stop 8 num 1, start 7 stop -2.5 num 2]}
    log:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    log10:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    log1p:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
      faults:
      - dtypes: [complex64]
        kind: inaccurate
        reason: The complex form adds 1 first, and loses small arguments.
        where:
        - {classes: [layout, out], inputs: {x: [2^-29 .. 2^-6]}, max_ulp: 2^30}
        - {classes: [values], inputs: {x: [2^-31 .. 2^-4]}, max_ulp: 2^31}
      - dtypes: [complex128]
        kind: inaccurate
        reason: The complex form adds 1 first, and loses small arguments.
        where:
        - {classes: [layout, out], inputs: {x: [2^-29 .. 2^-5]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [2^-31 .. 2^-5]}, max_ulp: 2^34}
    log2:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    logaddexp:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, listed, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, listed, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    logaddexp2:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, listed, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, listed, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, listed, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    logcumsumexp:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [exact], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [exact], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 16}
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [exact], max_ulp: 2}
        - {classes: [ordinary, outlier], max_ulp: 4}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [exact], max_ulp: 4}
        - {classes: [ordinary], max_ulp: 16}
        - {classes: [outlier], max_ulp: 2}
    logical_and:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    logical_not:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    logical_or:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    logical_xor:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    logspace:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [ordinary, start -2 stop 2 num 41 base 10.0, start 0 stop 8 num 3001 base 1.5, start 1 stop 3 num 1 base 10.0, start 8 stop -6 num 15 base 2.0]}
    masked_select:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    matmul:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    matrix_transpose:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    matvec:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    max:
      support:
      - {dtypes: [bool, integer], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
    maximum:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    mean:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, infinite, near one, offset, outlier], max_ulp: 128}
        - {classes: [exact], max_ulp: 32}
        - {classes: [extreme, ordered, spread], max_ulp: 16}
        - {classes: [layout, ordinary, out], max_ulp: 64}
        - {classes: [sparse], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, extreme, infinite, large, layout, masked, negative, ordered, out, spread]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [exact, infinite]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, exact, ordinary, outlier], max_ulp: 128}
        - {classes: [constant, large, layout, near one, negative, offset, ordered, out, spread], max_ulp: 64}
        - {classes: [small, sparse], max_ulp: 2}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [small]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [extreme]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling], max_ulp: 32768}
        - {classes: [constant, negative], max_ulp: 2048}
        - {classes: [large, layout, near one, offset, ordered, ordinary, out, outlier, spread], max_ulp: 512}
        - {classes: [small], max_ulp: 16}
        - {classes: [sparse], max_ulp: 2}
    median:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8, bfloat16]
        kind: nan_lost
        reason: NumPy does not look for NaN in ml_dtypes' formats.
        where:
        - {classes: [nan]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The middle values are added before they are halved, and overflow.
        where:
        - {classes: [extreme]}
    min:
      support:
      - {dtypes: [bool, integer], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
    minimum:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
    modf:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
    multiply:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    nan_to_num:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [empty, for_nan 0.0 posinf None neginf None, for_nan 1.5 posinf 96.0 neginf -3.0, layout, values]}
      faults:
      - dtypes: [float8, bfloat16]
        kind: nan_made
        reason: Leaves ml_dtypes' formats as they are.
        where:
        - {classes: [values], inputs: {x: [nan]}}
      - dtypes: [float8_e5m2, bfloat16]
        kind: wrong_infinity
        reason: Leaves ml_dtypes' formats as they are.
        where:
        - {classes: [layout], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
    nancumsum:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, small], max_ulp: 128}
        - {classes: [exact, extreme, nan, ordinary, spread], max_ulp: 256}
        - {classes: [infinite, outlier], max_ulp: 512}
        - {classes: [large, sparse, subnormal], max_ulp: 2}
        - {classes: [layout, masked, near one], max_ulp: 64}
        - {classes: [offset, ordered], max_ulp: 8}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [cancelling, nan]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [infinite, nan, ordinary, small]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling], max_ulp: 512}
        - {classes: [constant, near one, offset, ordered], max_ulp: 64}
        - {classes: [exact, extreme, infinite, nan, ordinary, outlier, spread], max_ulp: 256}
        - {classes: [large, negative], max_ulp: 32}
        - {classes: [layout, small], max_ulp: 128}
        - {classes: [masked], max_ulp: 8}
        - {classes: [sparse, subnormal], max_ulp: 2}
      - dtypes: [float8_e5m2, bfloat16]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [small]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, extreme, large, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, nan], max_ulp: 32768}
        - {classes: [constant], max_ulp: 4096}
        - {classes: [extreme, large], max_ulp: 8}
        - {classes: [infinite, ordinary], max_ulp: 1024}
        - {classes: [layout, small], max_ulp: 128}
        - {classes: [near one], max_ulp: 16}
        - {classes: [negative], max_ulp: 64}
        - {classes: [offset, sparse, subnormal], max_ulp: 2}
        - {classes: [ordered], max_ulp: 32}
        - {classes: [outlier], max_ulp: 256}
        - {classes: [spread], max_ulp: 65536}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, extreme, negative, ordered, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, infinite, nan, ordinary], max_ulp: 65536}
        - {classes: [constant, negative], max_ulp: 2048}
        - {classes: [large, near one, offset, ordered, spread], max_ulp: 512}
        - {classes: [layout], max_ulp: 128}
        - {classes: [outlier], max_ulp: 1024}
        - {classes: [small], max_ulp: 32768}
        - {classes: [sparse, subnormal], max_ulp: 2}
    nanmax:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    nanmean:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, infinite, near one, offset, outlier], max_ulp: 128}
        - {classes: [exact], max_ulp: 32}
        - {classes: [extreme, ordered, spread], max_ulp: 16}
        - {classes: [layout, ordinary], max_ulp: 64}
        - {classes: [sparse], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [cancelling, constant, extreme, infinite, large, layout, masked, nan, negative, ordered, spread]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [exact, infinite]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, exact, ordinary, outlier], max_ulp: 128}
        - {classes: [constant, large, layout, near one, negative, offset, ordered, spread], max_ulp: 64}
        - {classes: [small, sparse], max_ulp: 2}
      - dtypes: [float8_e5m2, bfloat16]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [small]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [extreme]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling], max_ulp: 64}
        - {classes: [constant], max_ulp: 2048}
        - {classes: [layout], max_ulp: 8}
        - {classes: [nan, negative, ordered, ordinary], max_ulp: 16}
        - {classes: [near one], max_ulp: 4}
        - {classes: [sparse], max_ulp: 2}
        - {classes: [spread], max_ulp: 32}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, extreme, large, negative, offset, ordered, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling], max_ulp: 32768}
        - {classes: [constant, negative], max_ulp: 2048}
        - {classes: [large, layout, near one, offset, ordered, ordinary, outlier, spread], max_ulp: 512}
        - {classes: [small], max_ulp: 16}
        - {classes: [sparse], max_ulp: 2}
    nanmedian:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn, bfloat16]
        kind: exception
        reason: Its masked arrays do not take ml_dtypes' formats.
        where:
        - {classes: [constant, ordinary]}
      - dtypes: [float8_e4m3fn]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [layout, subnormal]}
      - dtypes: [float8_e5m2]
        kind: exception
        reason: Its masked arrays do not take ml_dtypes' formats.
        where:
        - {classes: [ordinary]}
      - dtypes: [float8_e5m2]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [constant, layout, ordinary, subnormal]}
      - dtypes: [float16, float32, float64]
        kind: wrong_infinity
        reason: The middle values are added before they are halved, and overflow.
        where:
        - {classes: [extreme]}
      - dtypes: [bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [layout, ordinary, spread, subnormal]}
    nanmin:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    nanprod:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [infinite, spread], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 16}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [exact, extreme, infinite, layout, masked, nan, outlier, spread]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: The running product is kept in the dtype.
        where:
        - {classes: [ordinary]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [exact, outlier], max_ulp: 2}
        - {classes: [layout], max_ulp: 8}
        - {classes: [ordinary], max_ulp: 32}
        - {classes: [spread], max_ulp: 256}
      - dtypes: [float8_e5m2]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [exact, extreme, nan, outlier, spread]}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        reason: The running product is kept in the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [layout, ordinary], max_ulp: 4}
        - {classes: [near one], max_ulp: 16}
        - {classes: [spread], max_ulp: 512}
      - dtypes: [float16]
        kind: nan_made
        reason: The running product is kept in the dtype.
        where:
        - {classes: [extreme, outlier, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [cancelling, constant], max_ulp: 2}
        - {classes: [layout, ordinary], max_ulp: 8}
        - {classes: [near one], max_ulp: 128}
        - {classes: [spread], max_ulp: 4}
      - dtypes: [bfloat16]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [nan]}
    nanquantile:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1 q 0.375, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [nan], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme, infinite]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [infinite, nan], max_ulp: 2}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [infinite, nan, small], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 256}
        - {classes: [spread], max_ulp: 64}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [infinite, spread], max_ulp: 8}
        - {classes: [nan, small], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 256}
    nanstd:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [constant], max_ulp: 128}
        - {classes: [exact, offset, ordinary, outlier], max_ulp: 32}
        - {classes: [large], max_ulp: 4}
        - {classes: [layout, near one], max_ulp: 64}
        - {classes: [negative], max_ulp: 2}
        - {classes: [small], max_ulp: 16}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [cancelling, constant, extreme, infinite, large, layout, masked, nan, negative, offset, ordered, outlier, spread]}
      - dtypes: [float8_e4m3fn, float16]
        kind: subnormals_flushed
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [small, subnormal]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, exact, small], max_ulp: 32}
        - {classes: [constant, layout, near one, negative], max_ulp: 128}
        - {classes: [large, offset], max_ulp: 8}
        - {classes: [ordered, ordinary, outlier], max_ulp: 16}
      - dtypes: [float8_e5m2, bfloat16]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [small]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, extreme, large, layout, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling], max_ulp: 16}
        - {classes: [constant], max_ulp: 32768}
        - {classes: [exact, near one, negative], max_ulp: 8}
        - {classes: [layout], max_ulp: 4}
        - {classes: [nan, outlier], max_ulp: 64}
        - {classes: [offset], max_ulp: 1024}
        - {classes: [ordered, ordinary], max_ulp: 2}
        - {classes: [small], max_ulp: 256}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, extreme, large, negative, offset, ordered, outlier, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, negative], max_ulp: 512}
        - {classes: [constant, layout], max_ulp: 32768}
        - {classes: [exact, ordinary], max_ulp: 256}
        - {classes: [near one, offset, outlier], max_ulp: 1024}
        - {classes: [ordered], max_ulp: 64}
        - {classes: [spread], max_ulp: 32}
    nansum:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling, constant], max_ulp: 128}
        - {classes: [exact], max_ulp: 256}
        - {classes: [extreme, spread], max_ulp: 16}
        - {classes: [infinite, outlier], max_ulp: 512}
        - {classes: [layout, near one, ordinary, small], max_ulp: 64}
        - {classes: [offset, ordered], max_ulp: 8}
        - {classes: [sparse], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [cancelling, nan]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling, exact, ordinary, outlier], max_ulp: 256}
        - {classes: [constant, layout, near one, offset], max_ulp: 64}
        - {classes: [large, negative, ordered, spread], max_ulp: 32}
        - {classes: [small], max_ulp: 128}
        - {classes: [sparse], max_ulp: 2}
      - dtypes: [float8_e5m2, bfloat16]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [constant, large, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling], max_ulp: 64}
        - {classes: [constant], max_ulp: 2048}
        - {classes: [large, near one, sparse], max_ulp: 2}
        - {classes: [layout], max_ulp: 4}
        - {classes: [nan, negative, ordered, ordinary, small], max_ulp: 16}
        - {classes: [spread], max_ulp: 32}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling], max_ulp: 32768}
        - {classes: [constant, negative], max_ulp: 2048}
        - {classes: [large, layout, near one, offset, ordered, ordinary, outlier, spread], max_ulp: 512}
        - {classes: [small], max_ulp: 16}
        - {classes: [sparse], max_ulp: 2}
    nanvar:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [constant], max_ulp: 256}
        - {classes: [exact, near one, offset, ordinary, outlier], max_ulp: 64}
        - {classes: [large, negative], max_ulp: 8}
        - {classes: [layout], max_ulp: 32}
        - {classes: [ordered, spread], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [cancelling, constant, extreme, infinite, large, layout, masked, nan, negative, offset, ordered, outlier, spread]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [constant, near one, ordinary, outlier]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, exact, near one], max_ulp: 64}
        - {classes: [large, offset], max_ulp: 16}
        - {classes: [layout, negative], max_ulp: 128}
        - {classes: [ordered, ordinary, outlier], max_ulp: 32}
        - {classes: [spread], max_ulp: 4}
      - dtypes: [float8_e5m2, bfloat16]
        kind: nan_made
        reason: NaN is not skipped in ml_dtypes' formats, and float8_e4m3fn overflows to NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [constant, extreme, large, layout, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling], max_ulp: 32}
        - {classes: [constant], max_ulp: 32768}
        - {classes: [exact, layout, ordinary], max_ulp: 8}
        - {classes: [large, spread], max_ulp: 2}
        - {classes: [nan, outlier], max_ulp: 128}
        - {classes: [near one, negative], max_ulp: 16}
        - {classes: [offset], max_ulp: 2048}
        - {classes: [ordered], max_ulp: 4}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, extreme, large, negative, offset, ordered, outlier, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, negative], max_ulp: 1024}
        - {classes: [constant, layout], max_ulp: 32768}
        - {classes: [exact, ordinary], max_ulp: 512}
        - {classes: [large], max_ulp: 4}
        - {classes: [near one, offset, outlier], max_ulp: 2048}
        - {classes: [ordered], max_ulp: 128}
        - {classes: [spread], max_ulp: 64}
    negative:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    nextafter:
      support:
      - {dtypes: [float8, bfloat16], status: native, classes: [broadcast, empty, layout, out, values]}
      - {dtypes: [float16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed float16, mixed float32, mixed float64]}
    nonzero:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    not_equal:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    outer:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
    pad:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, mode constant, mode edge, mode reflect, mode wrap, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, mode constant, mode edge, mode reflect, mode wrap, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    positive:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    pow:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: An exponent of one half goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [broadcast, scalar], inputs: {x: [-inf], y: [0.5]}}
      - dtypes: [float32, float64]
        kind: zero_sign
        reason: An exponent of one half goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [broadcast, scalar], inputs: {x: [0], y: [0.5]}}
      - dtypes: [complex64]
        kind: nan_made
        reason: A negative whole power is formed as a product first, and overflows.
        where:
        - {classes: [broadcast, layout, out, values], inputs: {x: [2^65 .. 2^66], y: [4]}}
        - {classes: [scalar], inputs: {x: [2^65 .. 2^66], y: [-4 .. -2]}}
      - dtypes: [complex128]
        kind: nan_made
        reason: A negative whole power is formed as a product first, and overflows.
        where:
        - {classes: [broadcast, layout, out, values], inputs: {x: [2^513 .. 2^514], y: [4]}}
        - {classes: [scalar], inputs: {x: [2^513 .. 2^514], y: [-4 .. -2]}}
    prod:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [infinite, spread], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 16}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: The running product is kept in the dtype.
        where:
        - {classes: [exact, extreme, infinite, layout, masked, out, outlier, spread]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: The running product is kept in the dtype.
        where:
        - {classes: [ordinary]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [exact, outlier], max_ulp: 2}
        - {classes: [layout, out], max_ulp: 8}
        - {classes: [ordinary], max_ulp: 32}
        - {classes: [spread], max_ulp: 256}
      - dtypes: [float8_e5m2]
        kind: nan_made
        reason: The running product is kept in the dtype.
        where:
        - {classes: [exact, extreme, outlier, spread]}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        reason: The running product is kept in the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [layout, ordinary, out], max_ulp: 4}
        - {classes: [near one], max_ulp: 16}
        - {classes: [spread], max_ulp: 512}
      - dtypes: [float16]
        kind: nan_made
        reason: The running product is kept in the dtype.
        where:
        - {classes: [extreme, outlier, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running product is kept in the dtype.
        where:
        - {classes: [cancelling, constant], max_ulp: 2}
        - {classes: [layout, ordinary, out], max_ulp: 8}
        - {classes: [near one], max_ulp: 128}
        - {classes: [spread], max_ulp: 4}
    ptp:
      support:
      - {dtypes: [integer], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    quantile:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1 q 0.375, axis -1 q 1.0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8, bfloat16]
        kind: nan_lost
        reason: NumPy does not look for NaN in ml_dtypes' formats.
        where:
        - {classes: [nan]}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme, infinite]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [infinite], max_ulp: 2}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [infinite, small], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 256}
        - {classes: [spread], max_ulp: 64}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [infinite, spread], max_ulp: 8}
        - {classes: [ordinary], max_ulp: 256}
        - {classes: [small], max_ulp: 2}
    rad2deg:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
    real:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
    reciprocal:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, trap, values]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    remainder:
      support:
      - {dtypes: [int8, int16, int32, unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64]}
    roll:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    round:
      support:
      - {dtypes: [integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, listed, out, values]}
    round_decimals:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [decimals -1, decimals 2, empty, layout, out, values]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {x: [-512 .. -16, -2^-4 .. -2^-6, 2^-6 .. 2^-4, 16 .. 512]}, max_ulp: 8}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout, out], inputs: {x: [-128 .. -4, 8 .. 512]}}
        - {classes: [values], inputs: {x: [-512 .. -4, 4 .. 512]}}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout, out], inputs: {x: [2^-8 .. 2^-7]}, max_ulp: 64}
        - {classes: [values], inputs: {x: [-32768 .. -8, -2^-5 .. -2^-8, 2^-8 .. 2^-5, 8 .. 32768]}, max_ulp: 64}
      - dtypes: [float8_e5m2, float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout, out], inputs: {x: [-65536 .. -1024, 1024 .. 65536]}}
        - {classes: [values], inputs: {x: [-65536 .. -512, 512 .. 65536]}}
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout, out], inputs: {x: [-4 .. -1, 1 .. 4]}, max_ulp: 16}
        - {classes: [values], inputs: {x: [-65536 .. -2048, -16 .. -2^-8, 2^-8 .. 16, 2048 .. 65536]}, max_ulp: 16384}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout, out], inputs: {x: [-2 .. -0.5, 2^-8 .. 2^-7, 0.5 .. 2]}, max_ulp: 32768}
        - {classes: [values], inputs: {x: [-2^128 .. -256, -2 .. -2^-8, 2^-8 .. 2, 256 .. 2^128]}, max_ulp: 32768}
    searchsorted:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, side left, side right, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, side left, side right, small, sparse, spread, subnormal, zeros]}
    sign:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [bool], status: unsupported}
    signbit:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
    sin:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    sinc:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-64 .. -0.5, 0.5 .. 128]}, max_ulp: 32}
        - {classes: [values], inputs: {x: [-128 .. -0.5, 0.5 .. 128]}, max_ulp: 32}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-512 .. -256, 0, 128 .. 512]}}
        - {classes: [values], inputs: {x: [-512 .. -128, 0, 128 .. 512]}}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-8192 .. -0.5, 0.5 .. 16384]}, max_ulp: 64}
        - {classes: [values], inputs: {x: [-16384 .. -0.5, 0.5 .. 16384]}, max_ulp: 64}
      - dtypes: [float8_e5m2, float16]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-65536 .. -32768, 32768 .. 65536]}}
        - {classes: [values], inputs: {x: [-65536 .. -16384, 16384 .. 65536]}}
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-8192 .. -0.5, 0.5 .. 16384]}, max_ulp: 8192}
        - {classes: [values], inputs: {x: [-32768 .. -0.5, 0.5 .. 32768]}, max_ulp: 8192}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-8192 .. -64, -4 .. -0.5, 0.5 .. 4, 128 .. 4096]}, max_ulp: 32768}
        - {classes: [values], inputs: {x: [-2^21 .. -0.5, 0.5 .. 2^21]}, max_ulp: 32768}
    sinh:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    sort:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1 descending False, axis 0 descending False, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1 descending False, axis 0 descending False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        platform_dependent: true
        reason: The AVX-512 float16 sort leaves long rows out of order.
        where:
        - {classes: [negative], max_ulp: 8}
        - {classes: [outlier], max_ulp: 2048}
    spacing:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: For float16 alone, a negative value steps towards zero.
        where:
        - {classes: [layout, out], inputs: {x: [-8192 .. -2^-4]}, max_ulp: 65536}
        - {classes: [values], inputs: {x: [-65536 .. -2^-4]}, max_ulp: 65536}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: For float16 alone, a negative value steps towards zero.
        where:
        - {classes: [layout, out], inputs: {x: [-2^-5 .. -2^-24]}}
        - {classes: [values], inputs: {x: [-2^-4 .. -2^-24]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: For float16 alone, a negative value steps towards zero.
        where:
        - {classes: [layout, out, values], inputs: {x: [-65536 .. -32768]}}
    sqrt:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    square:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    std:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0, axis None correction 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [constant], max_ulp: 128}
        - {classes: [exact, offset, ordinary, outlier, small], max_ulp: 32}
        - {classes: [large], max_ulp: 4}
        - {classes: [layout, near one], max_ulp: 64}
        - {classes: [negative], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, extreme, infinite, large, layout, masked, negative, offset, ordered, outlier, spread]}
      - dtypes: [float8_e4m3fn, float16]
        kind: subnormals_flushed
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [small, subnormal]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, exact, small], max_ulp: 32}
        - {classes: [constant, layout, near one, negative], max_ulp: 128}
        - {classes: [large, offset], max_ulp: 8}
        - {classes: [ordered, ordinary, outlier], max_ulp: 16}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [small]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, extreme, large, layout, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling], max_ulp: 16}
        - {classes: [constant], max_ulp: 32768}
        - {classes: [exact, near one, negative], max_ulp: 8}
        - {classes: [layout], max_ulp: 16384}
        - {classes: [offset], max_ulp: 1024}
        - {classes: [ordered, ordinary], max_ulp: 2}
        - {classes: [outlier], max_ulp: 64}
        - {classes: [small], max_ulp: 256}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, extreme, large, layout, negative, offset, ordered, outlier, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, negative], max_ulp: 512}
        - {classes: [constant, layout], max_ulp: 32768}
        - {classes: [exact, ordinary], max_ulp: 256}
        - {classes: [near one, offset, outlier], max_ulp: 1024}
        - {classes: [ordered], max_ulp: 64}
        - {classes: [spread], max_ulp: 32}
    subtract:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
    sum:
      support:
      - {dtypes: [bool, integer], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling, constant], max_ulp: 128}
        - {classes: [exact], max_ulp: 256}
        - {classes: [extreme, spread], max_ulp: 16}
        - {classes: [infinite, outlier], max_ulp: 512}
        - {classes: [layout, near one, ordinary, out, small], max_ulp: 64}
        - {classes: [offset, ordered], max_ulp: 8}
        - {classes: [sparse], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling, exact, ordinary, outlier], max_ulp: 256}
        - {classes: [constant, layout, near one, offset, out], max_ulp: 64}
        - {classes: [large, negative, ordered, spread], max_ulp: 32}
        - {classes: [small], max_ulp: 128}
        - {classes: [sparse], max_ulp: 2}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [constant, large, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling], max_ulp: 64}
        - {classes: [constant], max_ulp: 2048}
        - {classes: [large, near one, sparse], max_ulp: 2}
        - {classes: [layout], max_ulp: 8}
        - {classes: [negative, ordered, ordinary, small], max_ulp: 16}
        - {classes: [out], max_ulp: 4}
        - {classes: [spread], max_ulp: 32}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        link: https://github.com/numpy/numpy/issues/15785
        where:
        - {classes: [cancelling], max_ulp: 32768}
        - {classes: [constant, negative], max_ulp: 2048}
        - {classes: [large, layout, near one, offset, ordered, ordinary, out, outlier, spread], max_ulp: 512}
        - {classes: [small], max_ulp: 16}
        - {classes: [sparse], max_ulp: 2}
    take:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
    take_along_axis:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    tan:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    tanh:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
    tile:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    trace:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, nan, outlier, sparse], max_ulp: 2}
        - {classes: [constant], max_ulp: 64}
        - {classes: [infinite], max_ulp: 128}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [constant], max_ulp: 32}
        - {classes: [negative], max_ulp: 4}
        - {classes: [sparse], max_ulp: 2}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [constant], max_ulp: 32}
        - {classes: [nan], max_ulp: 8}
        - {classes: [sparse], max_ulp: 2}
    trapezoid:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant], max_ulp: 128}
        - {classes: [exact], max_ulp: 256}
        - {classes: [extreme], max_ulp: 16}
        - {classes: [infinite, outlier], max_ulp: 512}
        - {classes: [layout, near one, ordinary, small], max_ulp: 64}
        - {classes: [offset, ordered], max_ulp: 8}
        - {classes: [spread], max_ulp: 32}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, exact, ordinary, outlier, spread], max_ulp: 256}
        - {classes: [constant, near one, offset], max_ulp: 64}
        - {classes: [large, layout, negative, ordered], max_ulp: 32}
        - {classes: [small], max_ulp: 128}
        - {classes: [sparse], max_ulp: 4}
        - {classes: [subnormal], max_ulp: 8}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [constant, extreme, large, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [layout], max_ulp: 4}
        - {classes: [ordinary], max_ulp: 512}
        - {classes: [spread], max_ulp: 128}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [extreme, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling], max_ulp: 32768}
        - {classes: [constant, negative], max_ulp: 2048}
        - {classes: [large, near one, offset, ordered, outlier, spread], max_ulp: 512}
        - {classes: [layout], max_ulp: 128}
        - {classes: [ordinary], max_ulp: 65536}
        - {classes: [small], max_ulp: 32}
        - {classes: [sparse], max_ulp: 4}
    tril:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, k -1, k 0, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, k -1, k 0, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    triu:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, k 0, k 1, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, k 0, k 1, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    trunc:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
    unique_values:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float16]
        kind: wrong_shape
        platform_dependent: true
        reason: The AVX-512 float16 sort leaves long rows out of order.
        where:
        - {classes: [exact]}
    vander:
      support:
      - {dtypes: [integer], status: native, classes: [columns 4, columns 7, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [cancelling, columns 4, columns 7, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    var:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0, axis None correction 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [constant], max_ulp: 256}
        - {classes: [exact, near one, offset, ordinary, outlier], max_ulp: 64}
        - {classes: [large, negative], max_ulp: 8}
        - {classes: [layout], max_ulp: 32}
        - {classes: [ordered, spread], max_ulp: 2}
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, extreme, infinite, large, layout, masked, negative, offset, ordered, outlier, spread]}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [constant, near one, ordinary, outlier]}
      - dtypes: [float8_e5m2]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, exact, near one], max_ulp: 64}
        - {classes: [large, offset], max_ulp: 16}
        - {classes: [layout, negative], max_ulp: 128}
        - {classes: [masked], max_ulp: 2}
        - {classes: [ordered, ordinary, outlier], max_ulp: 32}
        - {classes: [spread], max_ulp: 4}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [constant, extreme, large, layout, negative, ordered, spread]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling], max_ulp: 32}
        - {classes: [constant], max_ulp: 32768}
        - {classes: [exact, ordinary], max_ulp: 8}
        - {classes: [large, spread], max_ulp: 2}
        - {classes: [layout], max_ulp: 16384}
        - {classes: [near one, negative], max_ulp: 16}
        - {classes: [offset], max_ulp: 2048}
        - {classes: [ordered], max_ulp: 4}
        - {classes: [outlier], max_ulp: 128}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, constant, extreme, large, negative, offset, ordered, outlier, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Sums and squares are kept in the dtype.
        link: https://github.com/numpy/numpy/issues/21941
        where:
        - {classes: [cancelling, negative], max_ulp: 1024}
        - {classes: [constant, layout], max_ulp: 32768}
        - {classes: [exact, ordinary], max_ulp: 512}
        - {classes: [large], max_ulp: 4}
        - {classes: [near one, offset, outlier], max_ulp: 2048}
        - {classes: [ordered], max_ulp: 128}
        - {classes: [spread], max_ulp: 64}
    vecdot:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    vector_norm:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, order 1 axis -1, order 2 axis -1, order 2 axis 0, order inf axis -1, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [cancelling, constant, empty, layout, nan, negative, ordinary, outlier, subnormal]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling], max_ulp: 32}
        - {classes: [constant], max_ulp: 1024}
        - {classes: [ordered], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 4}
        - {classes: [outlier], max_ulp: 128}
        - {classes: [small], max_ulp: 256}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [subnormal]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running sum is kept in the dtype.
        where:
        - {classes: [cancelling, constant, extreme, large, layout, negative, offset, ordered, outlier, spread]}
      - dtypes: [bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [cancelling, constant, empty, layout, nan, negative, ordinary, outlier, spread, subnormal]}
    where:
      support:
      - {dtypes: [bool, bfloat16], status: native, classes: [broadcast, empty, layout, scalar, values]}
      - {dtypes: [int8, int16, int32, unsigned], status: native, classes: [broadcast, empty, layout, scalar, values, wide scalar, mixed bool, mixed integer]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, scalar, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed unsigned]}
      - {dtypes: [float8], status: native, classes: [broadcast, empty, layout, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, scalar, values, wide scalar, mixed bool, mixed integer, mixed float32, mixed float64]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, scalar, values, mixed bool, mixed integer, mixed float16, mixed float32, mixed float64, mixed complex]}
      faults:
      - dtypes: [float8_e4m3fn, bfloat16]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [scalar]}
      - dtypes: [float8_e5m2]
        kind: wrong_dtype
        reason: ml_dtypes has no loop of its own here, so the result is a wider float.
        where:
        - {classes: [scalar, wide scalar]}
  onnxruntime:cpu:
    abs:
      support:
      - {dtypes: [integer, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, float8, bfloat16, complex], status: unsupported}
    acos:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    acosh:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    add:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [bool, float8, bfloat16, complex], status: unsupported}
    add_n:
      support:
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [integer, float8, bfloat16, complex], status: unsupported}
    addmm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [alpha 2 beta 3, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [alpha 2 beta 3, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, bfloat16, complex], status: unsupported}
    arange:
      support:
      - {dtypes: [int16], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int32], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int64], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 9007199254740993 stop 9007199254741000 step 1, start 96 stop 3 step -7]}
      - {dtypes: [float32, float64], status: native, classes: [ordinary, start -2.5 stop 40 step 0.375, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 0.5 stop 600 step 0.10000000149011612, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int8, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Adds the step again and again, so its error builds up.
        where:
        - {classes: [ordinary], max_ulp: 1024}
    argmax:
      support:
      - {dtypes: [int8, int32, int64, uint8], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int16, uint16, uint32, uint64, float8, bfloat16], status: unsupported}
    argmin:
      support:
      - {dtypes: [int8, int32, int64, uint8], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int16, uint16, uint32, uint64, float8, bfloat16], status: unsupported}
    asin:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    asinh:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    astype:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64], status: native, classes: [to bfloat16, to bool, to float16, to float32, to float64, to float8_e4m3fn, to float8_e5m2, to int16, to int32, to int64, to int8, to uint16, to uint32, to uint64, to uint8], refused: [to complex128, to complex64]}
      - {dtypes: [complex], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
        where:
        - {classes: [to bfloat16], inputs: {x: [-2^31 .. -2^26, 2^26 .. 2^31]}, max_ulp: 1}
      - dtypes: [int64]
        kind: inaccurate
        reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
        where:
        - {classes: [to bfloat16], inputs: {x: [-2^63 .. -2^26, 2^26 .. 2^63]}, max_ulp: 1}
      - dtypes: [uint32]
        kind: inaccurate
        reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
        where:
        - {classes: [to bfloat16], inputs: {x: [2^26 .. 2^31]}, max_ulp: 1}
      - dtypes: [uint64]
        kind: inaccurate
        reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
        where:
        - {classes: [to bfloat16], inputs: {x: [2^26 .. 2^63]}, max_ulp: 1}
      - dtypes: [float8]
        kind: inaccurate
        reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
        where:
        - {classes: [to bool], inputs: {x: [0]}, max_ulp: 1}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [-inf, inf]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
        where:
        - {classes: [to bfloat16], inputs: {x: [-1024 .. -128, -2 .. -0.5, -2^-12 .. -2^-13, -2^-132 .. -2^-133, 2^-133 .. 2^-132, 2^-13 .. 2^-12, 0.5 .. 2, 128 .. 1024]}, max_ulp: 1}
        - {classes: [to float16], inputs: {x: [-4096 .. -128, -2 .. -0.5, -2^-12 .. -2^-24, 2^-24 .. 2^-12, 0.5 .. 2, 128 .. 4096]}, max_ulp: 1}
        - {classes: [to float8_e4m3fn], inputs: {x: [-256 .. -0.5, -2^-8 .. -2^-9, 2^-9 .. 2^-8, 0.5 .. 256]}, max_ulp: 1}
        - {classes: [to float8_e5m2], inputs: {x: [-256 .. -0.5, -2^-12 .. -2^-16, 2^-16 .. 2^-12, 0.5 .. 256]}, max_ulp: 1}
      - dtypes: [float64]
        kind: subnormals_flushed
        reason: Rounds twice by way of float32, and a cast to the same dtype does not saturate.
        where:
        - {classes: [to float16], inputs: {x: [-2^-24 .. -2^-25, 2^-25 .. 2^-24]}}
        - {classes: [to float8_e4m3fn], inputs: {x: [-2^-9 .. -2^-10, 2^-10 .. 2^-9]}}
        - {classes: [to float8_e5m2], inputs: {x: [-2^-16 .. -2^-17, 2^-17 .. 2^-16]}}
    atan:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    atanh:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    attention:
      support:
      - {dtypes: [float16, float32], status: native, classes: [cancelling, causal False scale 0.25, causal True scale 0.25, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float64], status: emulated, classes: [cancelling, causal False scale 0.25, causal True scale 0.25, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32]
        kind: exception
        reason: Raises on an empty input.
        where:
        - {classes: [empty]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: [constant], max_ulp: 512}
        - {classes: [exact, ordinary, outlier], max_ulp: 2048}
        - {classes: [extreme], max_ulp: 65536}
        - {classes: [infinite, nan, spread], max_ulp: 256}
        - {classes: [large, near one], max_ulp: 64}
        - {classes: [negative], max_ulp: 32}
        - {classes: [ordered, small], max_ulp: 128}
        - {classes: [sparse], max_ulp: 16}
        - {classes: [subnormal], max_ulp: 2}
      - dtypes: [float16]
        kind: nan_made
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: [extreme]}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: [subnormal]}
    attention_additive_mask:
      support:
      - {dtypes: [float16, float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, scale 0.25, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float64], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, scale 0.25, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32]
        kind: exception
        reason: Raises on an empty input.
        where:
        - {classes: [empty]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: [constant, small], max_ulp: 64}
        - {classes: [exact, infinite, nan], max_ulp: 2048}
        - {classes: [extreme], max_ulp: 65536}
        - {classes: [large, negative, ordered, zeros], max_ulp: 256}
        - {classes: [masked, near one], max_ulp: 32}
        - {classes: [ordinary, spread], max_ulp: 512}
        - {classes: [outlier], max_ulp: 4096}
        - {classes: [sparse, subnormal], max_ulp: 16}
      - dtypes: [float16]
        kind: nan_made
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: [extreme, masked]}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: [subnormal]}
    attention_boolean_mask:
      support:
      - {dtypes: [float16, float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, scale 0.25, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float64], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, scale 0.25, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32]
        kind: exception
        reason: Raises on an empty input.
        where:
        - {classes: [empty]}
      - dtypes: [float16]
        kind: inaccurate
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: [cancelling], max_ulp: 1024}
        - {classes: [constant, infinite], max_ulp: 128}
        - {classes: [exact, nan], max_ulp: 64}
        - {classes: [extreme], max_ulp: 65536}
        - {classes: [large], max_ulp: 16}
        - {classes: [masked, ordered, sparse], max_ulp: 32}
        - {classes: [near one, negative, small], max_ulp: 8}
        - {classes: [ordinary], max_ulp: 2048}
        - {classes: [outlier], max_ulp: 256}
        - {classes: [spread], max_ulp: 512}
      - dtypes: [float16]
        kind: nan_made
        reason: Scores and weights are rounded to float16.
        where:
        - {classes: [extreme]}
    avg_pool1d:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2 padding 1 count_padding False, size 3 stride 2 padding 1 count_padding True, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2 padding 1 count_padding False, size 3 stride 2 padding 1 count_padding True, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    avg_pool2d:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2 padding 1 count_padding False, size 3 stride 2 padding 1 count_padding True, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2 padding 1 count_padding False, size 3 stride 2 padding 1 count_padding True, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    batch_norm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    bitwise_and:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [bool], status: unsupported}
    bitwise_invert:
      support:
      - {dtypes: [integer], status: native, classes: [empty, values]}
      - {dtypes: [bool], status: unsupported}
    bitwise_left_shift:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, values]}
    bitwise_or:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [bool], status: unsupported}
    bitwise_right_shift:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, values]}
    bitwise_xor:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [bool], status: unsupported}
    blackman_window:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: The coefficients are float32.
        where:
        - {classes: [ordinary], max_ulp: 2^64}
    bmm:
      support:
      - {dtypes: [int32, int64, uint32, uint64], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, uint8, uint16, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [uint32, uint64]
        kind: exception
        reason: Raises on an empty input.
        where:
        - {classes: [empty]}
    ceil:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [integer, float8, bfloat16], status: unsupported}
    celu:
      support:
      - {dtypes: [float32], status: native, classes: [alpha 1.0, alpha 1.5, empty, values]}
      - {dtypes: [float8, float16, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [values], inputs: {x: [-0.25 .. -2^-126]}, max_ulp: 2^30}
    clip:
      support:
      - {dtypes: [int8, int32, int64, uint8, uint32, uint64, float16, float32, float64], status: native, classes: [broadcast, values]}
      - {dtypes: [int16, uint16, float8, bfloat16], status: unsupported}
    concat:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, complex], status: unsupported}
    conv1d:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, stride 1 padding 1 dilation 1 groups 1, stride 2 padding 0 dilation 2 groups 2, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, stride 1 padding 1 dilation 1 groups 1, stride 2 padding 0 dilation 2 groups 2, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    conv2d:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, stride 1 padding 1 groups 1, stride 2 padding 0 groups 2, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, stride 1 padding 1 groups 1, stride 2 padding 0 groups 2, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    cos:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: The reduction of the argument loses the results near the roots.
        where:
        - {classes: [values], inputs: {x: [-16 .. -1, 1 .. 16]}, max_ulp: 2^63}
    cosh:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    cross_entropy:
      support:
      - {dtypes: [float16, float32, float64], status: emulated, classes: [cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean ignore_index -100, reduction mean ignore_index 1, reduction none ignore_index -100, reduction sum ignore_index 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The log-probabilities are rounded to float16, and overflow.
        where:
        - {classes: [spread]}
      - dtypes: [float64]
        kind: nan_lost
        reason: The float64 kernel swallows NaN.
        where:
        - {classes: [nan]}
    cumulative_prod:
      support:
      - {dtypes: [int32, int64, uint32, uint64], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, uint8, uint16, float8, bfloat16], status: unsupported}
    cumulative_sum:
      support:
      - {dtypes: [int32, int64], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, bfloat16, complex], status: unsupported}
    dequantize:
      support:
      - {dtypes: [int8, int16, uint8, uint16], status: native, classes: [empty, scale 0.046875 zero_point 0, scale 3.0 zero_point 101, values]}
      - {dtypes: [int32, float8], status: native, classes: [empty, scale 0.046875 zero_point 0, values]}
    divide:
      support:
      - {dtypes: [integer], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [bool, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [int32, int64]
        kind: crash
        reason: The lowest integer over -1 kills the process.
        where:
        - {classes: [trap]}
    dot:
      support:
      - {dtypes: [int32, int64, uint32, uint64], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, uint8, uint16, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [uint32, uint64]
        kind: exception
        reason: Raises on an empty input.
        where:
        - {classes: [empty]}
    dynamic_quantize:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    einsum:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16, complex], status: unsupported}
    elu:
      support:
      - {dtypes: [float32], status: native, classes: [alpha 1.0, alpha 1.5, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [alpha 1.0, alpha 1.5, empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [values], inputs: {x: [-0.25 .. -2^-126]}, max_ulp: 2^31}
    equal:
      support:
      - {dtypes: [bool, unsigned, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [float8, bfloat16, complex], status: unsupported}
    erf:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64], status: unsupported}
    exp:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, complex], status: unsupported}
    eye:
      support:
      - {dtypes: [int32, int64, uint64, float32, float64], status: native, classes: [ordinary, rows 1 columns 1, rows 3 columns 37, rows 37 columns 3, rows 5 columns 5]}
      - {dtypes: [float16], status: emulated, classes: [ordinary, rows 1 columns 1, rows 3 columns 37, rows 37 columns 3, rows 5 columns 5]}
      - {dtypes: [bool, int8, int16, uint8, uint16, uint32, float8, bfloat16, complex], status: unsupported}
    flip:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis 0, axis 1, constant, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis 0, axis 1, cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, complex], status: unsupported}
    floor:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [integer, float8, bfloat16], status: unsupported}
    fmod:
      support:
      - {dtypes: [integer], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [float16, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    gelu:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-8 .. -4]}, max_ulp: 2}
      - dtypes: [float32]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-16 .. -2]}, max_ulp: 2^31}
    gelu_tanh:
      support:
      - {dtypes: [float32], status: native, classes: [empty, listed, values]}
      - {dtypes: [float16, float64], status: emulated, classes: [empty, listed, values]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-8 .. -2]}, max_ulp: 16}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-8 .. -4]}}
      - dtypes: [float32]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-16 .. -1]}, max_ulp: 2^32}
      - dtypes: [float64]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [listed], inputs: {x: [-1, 1]}, max_ulp: 2^28}
        - {classes: [values], inputs: {x: [-32 .. -2^-24, 2^-24 .. 8]}, max_ulp: 2^63}
    global_avg_pool:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    global_max_pool:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float16, float32]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
    greater:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [bool, float8, bfloat16], status: unsupported}
    greater_equal:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [bool, float8, bfloat16], status: unsupported}
    group_norm:
      support:
      - {dtypes: [float16, float32, float64], status: emulated, classes: [cancelling, constant, empty, exact, extreme, groups 2 eps 7.62939453125e-06, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32, float64]
        kind: exception
        reason: Raises on an empty input.
        where:
        - {classes: [empty]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {classes: [offset], max_ulp: 32768}
      - dtypes: [float32]
        kind: inaccurate
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {classes: [offset], max_ulp: 2^32}
      - dtypes: [float32]
        kind: nan_made
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {classes: [large, offset]}
      - dtypes: [float64]
        kind: inaccurate
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {classes: [cancelling, infinite], max_ulp: 2^35}
        - {classes: [constant, exact, nan], max_ulp: 2^38}
        - {classes: [extreme], max_ulp: 2^34}
        - {classes: [large, zeros], max_ulp: 2^32}
        - {classes: [masked, spread], max_ulp: 2^37}
        - {classes: [near one], max_ulp: 2^51}
        - {classes: [negative], max_ulp: 2^49}
        - {classes: [offset], max_ulp: 2^64}
        - {classes: [ordered], max_ulp: 2^33}
        - {classes: [ordinary], max_ulp: 2^48}
        - {classes: [outlier], max_ulp: 2^42}
        - {classes: [sparse], max_ulp: 2^31}
      - dtypes: [float64]
        kind: nan_made
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {classes: [cancelling, large]}
    hamming_window:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: The coefficients are float32.
        where:
        - {classes: [ordinary], max_ulp: 2^31}
    hann_window:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    hardmax:
      support:
      - {dtypes: [float32], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    hardshrink:
      support:
      - {dtypes: [integer, float16, float32, float64], status: native, classes: [empty, lambd 0.5, lambd 3.0, values]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Every dtype passes through float32.
        where:
        - {classes: [values], inputs: {x: [-2^31 .. -2^24, 2^24 .. 2^31]}, max_ulp: 2^33}
      - dtypes: [int64]
        kind: inaccurate
        reason: Every dtype passes through float32.
        where:
        - {classes: [values], inputs: {x: [-2^63 .. -2^24, 2^24 .. 2^63]}, max_ulp: 2^65}
      - dtypes: [uint32]
        kind: inaccurate
        reason: Every dtype passes through float32.
        where:
        - {classes: [values], inputs: {x: [2^24 .. 2^32]}, max_ulp: 2^33}
      - dtypes: [uint64]
        kind: inaccurate
        reason: Every dtype passes through float32.
        where:
        - {classes: [values], inputs: {x: [2^24 .. 2^64]}, max_ulp: 2^65}
      - dtypes: [float64]
        kind: inaccurate
        reason: Every dtype passes through float32.
        where:
        - {classes: [values], inputs: {x: [-2^128 .. -0.5, 0.5 .. 2^128]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Every dtype passes through float32.
        where:
        - {classes: [values], inputs: {x: [-2^1024 .. -2^127, 2^127 .. 2^1024]}}
    hardsigmoid:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    hardswish:
      support:
      - {dtypes: [float16, float32], status: emulated, classes: [empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    instance_norm:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: nan_made
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [infinite, masked]}
      - dtypes: [float32]
        kind: nan_made
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [extreme, infinite, masked]}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [extreme]}
    interpolate_linear:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float16, float32]
        kind: nan_made
        reason: Also blends along the unscaled axes, with weight 0, so NaN crosses into other channels and batches.
        where:
        - {classes: [infinite, masked, nan]}
      - dtypes: [float32]
        kind: inaccurate
        reason: Also blends along the unscaled axes, with weight 0, so NaN crosses into other channels and batches.
        where:
        - {classes: [constant, nan, negative], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 16}
    interpolate_nearest:
      support:
      - {dtypes: [int8, int32, uint8], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int16, int64, uint16, uint32, uint64, float8, bfloat16, float64], status: unsupported}
    isinf:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [bool, integer, complex], status: unsupported}
    isnan:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [bool, integer, complex], status: unsupported}
    isneginf:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [bool, integer], status: unsupported}
    isposinf:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [bool, integer], status: unsupported}
    layer_norm:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    leaky_relu:
      support:
      - {dtypes: [float32], status: native, classes: [empty, negative_slope 0.01171875, negative_slope 2.5, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, negative_slope 0.01171875, negative_slope 2.5, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    less:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [bool, float8, bfloat16], status: unsupported}
    less_equal:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [bool, float8, bfloat16], status: unsupported}
    linear:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    local_response_norm:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 alpha 0.375 beta 0.75 k 1.0, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 alpha 0.375 beta 0.75 k 1.0, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A running sum adds and subtracts squares, so one large value spoils the later channels.
        where:
        - {classes: [extreme], max_ulp: 8192}
        - {classes: [spread], max_ulp: 32768}
      - dtypes: [float16]
        kind: nan_made
        reason: A running sum adds and subtracts squares, so one large value spoils the later channels.
        where:
        - {classes: [extreme, infinite, masked, nan, spread]}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: A running sum adds and subtracts squares, so one large value spoils the later channels.
        where:
        - {classes: [spread]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: A running sum adds and subtracts squares, so one large value spoils the later channels.
        where:
        - {classes: [extreme, spread]}
      - dtypes: [float32]
        kind: inaccurate
        reason: A running sum adds and subtracts squares, so one large value spoils the later channels.
        where:
        - {classes: [ordinary], max_ulp: 256}
        - {classes: [spread], max_ulp: 2^28}
      - dtypes: [float32]
        kind: nan_made
        reason: A running sum adds and subtracts squares, so one large value spoils the later channels.
        where:
        - {classes: [cancelling, extreme, infinite, large, masked, nan, spread]}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: A running sum adds and subtracts squares, so one large value spoils the later channels.
        where:
        - {classes: [spread]}
    log:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, complex], status: unsupported}
    log_softmax:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: nan_lost
        reason: The float64 kernel swallows NaN.
        where:
        - {classes: [nan]}
    log_sum:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    logical_and:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: unsupported}
    logical_not:
      support:
      - {dtypes: [bool], status: native, classes: [empty, values]}
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: unsupported}
    logical_or:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: unsupported}
    logical_xor:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: unsupported}
    logsumexp:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, listed, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    lp_pool1d:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    masked_select:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, complex], status: unsupported}
    matmul:
      support:
      - {dtypes: [int32, int64, uint32, uint64], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, uint8, uint16, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [uint32, uint64]
        kind: exception
        reason: Raises on an empty input.
        where:
        - {classes: [empty]}
    matrix_transpose:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [complex], status: unsupported}
    matvec:
      support:
      - {dtypes: [int32, int64, uint32, uint64], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, uint8, uint16, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [uint32, uint64]
        kind: exception
        reason: Raises on an empty input.
        where:
        - {classes: [empty]}
    max:
      support:
      - {dtypes: [bool, int8, int32, int64, uint8], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int16, uint16, uint32, uint64, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The reduction skips NaN unless it comes first.
        link: https://github.com/microsoft/onnxruntime/issues/10514
        where:
        - {classes: [nan]}
    max_pool1d:
      support:
      - {dtypes: [int8, uint8], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int16, int32, int64, uint16, uint32, uint64, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        link: https://github.com/microsoft/onnxruntime/issues/24819
        where:
        - {classes: [nan]}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [infinite, masked]}
    max_pool2d:
      support:
      - {dtypes: [int8, uint8], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int16, int32, int64, uint16, uint32, uint64, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        link: https://github.com/microsoft/onnxruntime/issues/24819
        where:
        - {classes: [nan]}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [masked]}
    maximum:
      support:
      - {dtypes: [int8, int32, int64], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [uint8, uint32, uint64, float16, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [bool, int16, uint16, float8, bfloat16], status: unsupported}
    mean:
      support:
      - {dtypes: [float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, complex], status: unsupported}
    mean_n:
      support:
      - {dtypes: [float32], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    min:
      support:
      - {dtypes: [bool, int8, int32, int64, uint8], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int16, uint16, uint32, uint64, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The reduction skips NaN unless it comes first.
        link: https://github.com/microsoft/onnxruntime/issues/10514
        where:
        - {classes: [nan]}
    minimum:
      support:
      - {dtypes: [int8, int32, int64], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [uint8, uint32, uint64, float16, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [bool, int16, uint16, float8, bfloat16], status: unsupported}
    mish:
      support:
      - {dtypes: [float16, float32], status: emulated, classes: [empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where:
        - {classes: [values], inputs: {x: [-128 .. -64]}, max_ulp: 16384}
    multiply:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [bool, float8, bfloat16, complex], status: unsupported}
    negative:
      support:
      - {dtypes: [signed, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [unsigned, float8, bfloat16, complex], status: unsupported}
    nll_loss:
      support:
      - {dtypes: [float16, float32, float64], status: emulated, classes: [cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean ignore_index -100, reduction mean ignore_index 1, reduction none ignore_index -100, reduction sum ignore_index 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    nonzero:
      support:
      - {dtypes: [bool, int32, int64, uint8], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, uint16, uint32, uint64, float8, bfloat16, float64, complex], status: unsupported}
    normalize:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 eps 6.103515625e-05, axis 0 eps 6.103515625e-05, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1 eps 6.103515625e-05, axis 0 eps 6.103515625e-05, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    one_hot:
      support:
      - {dtypes: [int64], status: native, classes: [classes 5, constant, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [int8, int16, int32, unsigned], status: unsupported}
    pad:
      support:
      - {dtypes: [bool, int8, int32, int64, uint8, uint32, uint64], status: native, classes: [constant, empty, extreme, large, mode constant, mode edge, mode reflect, mode wrap, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, mode constant, mode edge, mode reflect, mode wrap, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, mode constant, mode edge, mode reflect, mode wrap, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int16, uint16, float8, complex], status: unsupported}
    pixel_shuffle:
      support:
      - {dtypes: [int8, uint8], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int16, int32, int64, uint16, uint32, uint64, float8, bfloat16], status: unsupported}
    positive:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [complex], status: unsupported}
    pow:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^31 .. -2, 2 .. 2^31], y: [2 .. 2^31]}, max_ulp: 2^33}
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^63 .. -1, 2 .. 2^63], y: [1 .. 2^63]}, max_ulp: 2^65}
    prelu:
      support:
      - {dtypes: [float32], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, bfloat16, float64], status: unsupported}
    prod:
      support:
      - {dtypes: [int32, int64], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [spread], max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [large], max_ulp: 2}
        - {classes: [spread], max_ulp: 2^64}
    quantize:
      support:
      - {dtypes: [float16, float32], status: native, classes: [scale 0.046875 zero_point 127 to uint8, scale 0.5 zero_point 0 to int8, scale 3.0 zero_point -5 to int8, to int8, to uint8]}
      - {dtypes: [bfloat16], status: unsupported}
    reciprocal:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, complex], status: unsupported}
    relu:
      support:
      - {dtypes: [int8, int32, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [int16, int64, unsigned, float8, bfloat16], status: unsupported}
    remainder:
      support:
      - {dtypes: [integer], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [float16, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    rms_norm:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    round:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [empty, listed, values]}
      - {dtypes: [integer, float8, bfloat16, complex], status: unsupported}
    scatter_add:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16, complex], status: unsupported}
    scatter_max:
      support:
      - {dtypes: [integer], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
    selu:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [values], inputs: {x: [-0.25 .. -2^-126]}, max_ulp: 2^31}
    sigmoid:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The approximation is 0 from about -16 down.
        link: https://github.com/microsoft/onnxruntime/issues/22557
        where:
        - {classes: [values], inputs: {x: [-16 .. -8]}, max_ulp: 2}
      - dtypes: [float32]
        kind: inaccurate
        reason: The approximation is 0 from about -16 down.
        link: https://github.com/microsoft/onnxruntime/issues/22557
        where:
        - {classes: [values], inputs: {x: [-128 .. -2]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: The approximation is 0 from about -16 down.
        link: https://github.com/microsoft/onnxruntime/issues/22557
        where:
        - {classes: [values], inputs: {x: [-1024 .. -1]}, max_ulp: 2^63}
    sign:
      support:
      - {dtypes: [integer, float16, bfloat16, float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [bool, float8, complex], status: unsupported}
      faults:
      - dtypes: [float16, bfloat16]
        kind: nan_lost
        reason: NaN gives 0.
        where:
        - {classes: [values], inputs: {x: [nan]}}
    silu:
      support:
      - {dtypes: [float16, float32, float64], status: emulated, classes: [empty, values]}
      - {dtypes: [float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The approximation is 0 from about -16 down.
        link: https://github.com/microsoft/onnxruntime/issues/22557
        where:
        - {classes: [values], inputs: {x: [-32 .. -8]}, max_ulp: 32}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: The approximation is 0 from about -16 down.
        link: https://github.com/microsoft/onnxruntime/issues/22557
        where:
        - {classes: [values], inputs: {x: [-32 .. -16]}}
      - dtypes: [float32]
        kind: inaccurate
        reason: The approximation is 0 from about -16 down.
        link: https://github.com/microsoft/onnxruntime/issues/22557
        where:
        - {classes: [values], inputs: {x: [-128 .. -2]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: The approximation is 0 from about -16 down.
        link: https://github.com/microsoft/onnxruntime/issues/22557
        where:
        - {classes: [values], inputs: {x: [-1024 .. -1]}, max_ulp: 2^63}
    sin:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: The reduction of the argument loses the results near the roots.
        where:
        - {classes: [values], inputs: {x: [-16 .. -2, 2 .. 16]}, max_ulp: 2^63}
    sinh:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    softmax:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, listed, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, listed, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    softplus:
      support:
      - {dtypes: [float32], status: native, classes: [beta 1.0, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [beta 1.0, empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    softshrink:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [empty, lambd 0.5, lambd 3.0, values]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: Every dtype passes through float32.
        where:
        - {classes: [values], inputs: {x: [-2^128 .. -0.5, 0.5 .. 2^128]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Every dtype passes through float32.
        where:
        - {classes: [values], inputs: {x: [-2^1024 .. -2^127, 2^127 .. 2^1024]}}
    softsign:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [float8, bfloat16, float64], status: unsupported}
    sqrt:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, complex], status: unsupported}
    subtract:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, trap, values]}
      - {dtypes: [unsigned, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [float8, bfloat16, complex], status: unsupported}
    sum:
      support:
      - {dtypes: [int32, int64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [int64]
        kind: inaccurate
        reason: int64 passes through float64, and loses bits above 2^53.
        where:
        - {classes: [large], max_ulp: 512}
        - {classes: [spread], max_ulp: 8192}
    sum_of_squares:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    swiglu:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: unsupported}
    take:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, complex], status: unsupported}
    take_along_axis:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, complex], status: unsupported}
    tan:
      support:
      - {dtypes: [float32], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, float64, complex], status: unsupported}
    tanh:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, values]}
      - {dtypes: [bool, integer, float8, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where:
        - {classes: [values], inputs: {x: [-2^-121 .. -2^-127, 2^-127 .. 2^-121]}, max_ulp: 128}
      - dtypes: [float64]
        kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where:
        - {classes: [values], inputs: {x: [-32 .. -16]}, max_ulp: 8}
    threshold:
      support:
      - {dtypes: [float32], status: native, classes: [empty, threshold 1.0 value 0.0, values]}
      - {dtypes: [float16], status: emulated, classes: [empty, threshold 1.0 value 0.0, values]}
      - {dtypes: [integer, float8, bfloat16, float64], status: unsupported}
    tile:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, complex], status: unsupported}
    topk:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, k 1 axis -1 largest False, k 16 axis 0 largest True, k 3 axis -1 largest True, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, k 1 axis -1 largest False, k 16 axis 0 largest True, k 3 axis -1 largest True, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, k 1 axis -1 largest False, k 16 axis 0 largest True, k 3 axis -1 largest True, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8, bfloat16], status: unsupported}
    tril:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [constant, extreme, k -1, k 0, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, k -1, k 0, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, exact, extreme, infinite, k -1, k 0, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16, complex], status: unsupported}
    triu:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [constant, extreme, k 0, k 1, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, k 0, k 1, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, exact, extreme, infinite, k 0, k 1, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16, complex], status: unsupported}
    unique_values:
      support:
      - {dtypes: [int8, int64], status: native, classes: [constant, empty, extreme, large, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int16, int32, unsigned, float8, bfloat16], status: unsupported}
    vector_norm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, order 1 axis -1, order 2 axis -1, order 2 axis 0, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float16], status: emulated, classes: [cancelling, constant, empty, exact, extreme, infinite, large, masked, nan, near one, negative, offset, order 1 axis -1, order 2 axis -1, order 2 axis 0, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16, complex], status: unsupported}
    where:
      support:
      - {dtypes: [int8, int32, int64, uint8, uint32, float32, float64], status: native, classes: [broadcast, empty, values]}
      - {dtypes: [float16], status: emulated, classes: [broadcast, empty, values]}
      - {dtypes: [bool, int16, uint16, uint64, float8, bfloat16, complex], status: unsupported}
  paddle:cpu:
    abs:
      support:
      - {dtypes: [int32, int64, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [complex], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    acos:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [signed]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-1, 0, 1]}, max_ulp: 2^31}
      - dtypes: [int8]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -2, 2 .. 128]}}
      - dtypes: [int16]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -2, 2 .. 32768]}}
      - dtypes: [int32]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -2, 2 .. 2^31]}}
      - dtypes: [int64]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -2, 2 .. 2^63]}}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1]}, max_ulp: 2^31}
      - dtypes: [uint8]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [2 .. 256]}}
    acosh:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 128]}, max_ulp: 2^31}
      - dtypes: [int8]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0]}}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 32768]}, max_ulp: 2^31}
      - dtypes: [int16]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0]}}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 2^31]}, max_ulp: 2^31}
      - dtypes: [int32]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0]}}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 2^63]}, max_ulp: 2^31}
      - dtypes: [int64]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0]}}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 256]}, max_ulp: 2^31}
      - dtypes: [uint8]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0]}}
    adaptive_avg_pool1d:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    adaptive_max_pool1d:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [infinite, masked]}
      - dtypes: [float64]
        kind: inaccurate
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [cancelling], max_ulp: 2^61}
        - {classes: [extreme], max_ulp: 2^63}
    add:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int64]
        kind: inaccurate
        reason: An operation with a Python scalar goes through float64.
        where:
        - {classes: [scalar], inputs: {x: [-2^63 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^65}
      - dtypes: [complex]
        kind: nan_made
        reason: Computed as a complex scale and shift, which spreads an infinity to the other part.
        where:
        - {classes: [scalar], inputs: {x: [-4 .. -2, 0.5 .. 2, inf, nan], y: [-4 .. -2, 0.5 .. 2, inf, nan]}}
    add_n:
      support:
      - {dtypes: [int32, int64, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [int8, int16, unsigned, float8], status: unsupported}
    addmm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [alpha 2 beta 3, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, float16, bfloat16, complex], status: unsupported}
    all:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    angle:
      support:
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    any:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    arange:
      support:
      - {dtypes: [int32], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int64], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 9007199254740993 stop 9007199254741000 step 1, start 96 stop 3 step -7]}
      - {dtypes: [float32, float64], status: native, classes: [ordinary, start -2.5 stop 40 step 0.375, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 0.5 stop 600 step 0.10000000149011612, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Adds the step again and again, so its error builds up.
        where:
        - {classes: [ordinary], max_ulp: 1024}
    argmax:
      support:
      - {dtypes: [int16, int32, int64, uint8], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    argmin:
      support:
      - {dtypes: [int16, int32, int64, uint8], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    argsort:
      support:
      - {dtypes: [int16, int32, int64, uint8], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, uint16, uint32, uint64, float8], status: unsupported}
    asin:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    asinh:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    astype:
      support:
      - {dtypes: [bool, signed, uint8, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [to bfloat16, to bool, to complex128, to complex64, to float16, to float32, to float64, to float8_e4m3fn, to float8_e5m2, to int16, to int32, to int64, to int8, to uint16, to uint32, to uint64, to uint8]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [to bfloat16, to bool, to complex128, to complex64, to float16, to float32, to float64, to float8_e4m3fn, to float8_e5m2, to int16, to int32, to int64, to int8, to uint16, to uint32, to uint64, to uint8], refused: [to bool]}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: [to bfloat16], inputs: {x: [-2^31 .. -2^26, 2^26 .. 2^31]}, max_ulp: 1}
      - dtypes: [int32]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [-2^31 .. -65536, 65536 .. 2^31]}}
      - dtypes: [int64]
        kind: inaccurate
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: [to bfloat16], inputs: {x: [-2^63 .. -2^26, 2^26 .. 2^63]}, max_ulp: 1}
      - dtypes: [int64]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [-2^63 .. -65536, 65536 .. 2^63]}}
      - dtypes: [uint32]
        kind: inaccurate
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: [to bfloat16], inputs: {x: [2^26 .. 2^31]}, max_ulp: 1}
      - dtypes: [uint32]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [65536 .. 2^32]}}
      - dtypes: [uint64]
        kind: inaccurate
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: [to bfloat16], inputs: {x: [2^26 .. 2^63]}, max_ulp: 1}
      - dtypes: [uint64]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [65536 .. 2^64]}}
      - dtypes: [float8_e5m2, float16, bfloat16, float32, float64, complex]
        kind: nan_lost
        reason: NaN becomes 448 in float8_e4m3fn.
        where:
        - {classes: [to float8_e4m3fn], inputs: {x: [nan]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [-inf, inf]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: [to float16], inputs: {x: [-2^-77 .. -2^-89, 2^-89 .. 2^-77]}, max_ulp: 4096}
      - dtypes: [bfloat16, float32]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [-inf, -2^128 .. -65536, 65536 .. 2^128, inf]}}
      - dtypes: [float32]
        kind: inaccurate
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: [to float16], inputs: {x: [-2^-77 .. -2^-89, 2^-89 .. 2^-77]}, max_ulp: 2048}
      - dtypes: [float64]
        kind: inaccurate
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: [to bfloat16], inputs: {x: [-1024 .. -128, -2 .. -0.5, -2^-12 .. -2^-13, -2^-132 .. -2^-133, 2^-133 .. 2^-132, 2^-13 .. 2^-12, 0.5 .. 2, 128 .. 1024]}, max_ulp: 1}
        - {classes: [to float16], inputs: {x: [-4096 .. -128, -2 .. -0.5, -2^-12 .. -2^-24, -2^-77 .. -2^-89, 2^-89 .. 2^-77, 2^-24 .. 2^-12, 0.5 .. 2, 128 .. 4096]}, max_ulp: 2048}
        - {classes: [to float8_e4m3fn], inputs: {x: [-256 .. -0.5, -2^-8 .. -2^-9, 2^-9 .. 2^-8, 0.5 .. 256]}, max_ulp: 1}
        - {classes: [to float8_e5m2], inputs: {x: [-256 .. -0.5, -2^-12 .. -2^-16, 2^-16 .. 2^-12, 0.5 .. 256]}, max_ulp: 1}
      - dtypes: [float64]
        kind: subnormals_flushed
        reason: Rounds twice by way of float32, and tiny values near 4e-24 come out as 7e-5 in float16.
        where:
        - {classes: [to float16], inputs: {x: [-2^-24 .. -2^-25, 2^-25 .. 2^-24]}}
        - {classes: [to float8_e4m3fn], inputs: {x: [-2^-9 .. -2^-10, 2^-10 .. 2^-9]}}
        - {classes: [to float8_e5m2], inputs: {x: [-2^-16 .. -2^-17, 2^-17 .. 2^-16]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [-inf .. -32768, 32768 .. inf]}}
      - dtypes: [complex64]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [2^65 .. 2^66, inf]}}
      - dtypes: [complex128]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [2^513 .. 2^514, inf]}}
    atan:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    atan2:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, layout, trap, values]}
      - {dtypes: [float16, float32, float64], status: native, classes: [broadcast, empty, layout, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, int8, int16, unsigned, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Integers give float64, to the precision of float32.
        where:
        - {classes: [broadcast, layout], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^30}
        - {classes: [trap], inputs: {x: [-2^31], y: [-1]}, max_ulp: 2^29}
        - {classes: [values], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^31}
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers give float64, to the precision of float32.
        where:
        - {classes: [broadcast], inputs: {x: [-2^63 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^30}
        - {classes: [layout], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^30}
        - {classes: [trap], inputs: {x: [-2^63], y: [-1]}, max_ulp: 2^29}
        - {classes: [values], inputs: {x: [-2^63 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^31}
    atanh:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [signed, uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0]}, max_ulp: 2^31}
      - dtypes: [int8]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -2, 2 .. 128]}}
      - dtypes: [signed]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-1, 1]}}
      - dtypes: [int16]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -2, 2 .. 32768]}}
      - dtypes: [int32]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -2, 2 .. 2^31]}}
      - dtypes: [int64]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -2, 2 .. 2^63]}}
      - dtypes: [uint8]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [2 .. 256]}}
      - dtypes: [uint8]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1]}}
    attention:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, causal False scale 0.25, causal True scale 0.25, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [cancelling, extreme, large, spread], max_ulp: 2^32}
        - {classes: [exact, outlier], max_ulp: 2^29}
      - dtypes: [float64]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [cancelling, extreme, large, offset, outlier, spread], max_ulp: 2^64}
        - {classes: [exact], max_ulp: 2^63}
    attention_additive_mask:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, scale 0.25, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    attention_boolean_mask:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, scale 0.25, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [exact], max_ulp: 2^29}
        - {classes: [extreme], max_ulp: 2^32}
        - {classes: [outlier], max_ulp: 2^30}
      - dtypes: [float64]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [exact], max_ulp: 2^63}
        - {classes: [extreme, outlier], max_ulp: 2^64}
    avg_pool1d:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2 padding 1 count_padding False, size 3 stride 2 padding 1 count_padding True, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    avg_pool2d:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2 padding 1 count_padding False, size 3 stride 2 padding 1 count_padding True, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    bartlett_window:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    batch_norm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    binary_cross_entropy:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values], refused: [mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout], inputs: {target: [0, 2^-9 .. 2^-8], x: [2^-64, 2^-9 .. 2^-8]}, max_ulp: 2^30}
        - {classes: [values], inputs: {target: [0, 2^-149 .. 2^-7], x: [2^-123 .. 2^-4]}, max_ulp: 2^30}
      - dtypes: [float64]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout], inputs: {target: [0], x: [2^-512]}, max_ulp: 2^62}
        - {classes: [values], inputs: {target: [0 .. 2^-84, 2^-33 .. 2^-32], x: [2^-979 .. 2^-41]}, max_ulp: 2^63}
    binary_cross_entropy_with_logits:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values], refused: [mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout], inputs: {target: [0, 2^-7 .. 2^-4, 0.5 .. 1], x: [-64 .. -2, 2 .. 256]}, max_ulp: 2^29}
        - {classes: [values], inputs: {target: [0, 2^-148 .. 2^-4, 0.5 .. 1], x: [-128 .. -2, 2 .. 2^128]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout], inputs: {target: [0 .. 2^-1023, 0.5 .. 1], x: [-128 .. -2, 2 .. 4, 2^859 .. 2^860]}, max_ulp: 2^63}
        - {classes: [values], inputs: {target: [0 .. 2^-65, 2^-15 .. 2^-4, 0.5 .. 1], x: [-512 .. -2, 2 .. 2048, 2^57 .. 2^58, 2^156 .. 2^1024]}, max_ulp: 2^63}
    bincount:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [int8, int16, unsigned], status: unsupported}
    bitwise_and:
      support:
      - {dtypes: [bool, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, out, trap, values]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
      faults:
      - dtypes: [bool]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1], y: [0, 1]}, max_ulp: 1}
      - dtypes: [int8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128], y: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 256}
      - dtypes: [int16]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768], y: [-32768 .. -1, 0, 1 .. 32768]}, max_ulp: 65536}
      - dtypes: [int32]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^64}
      - dtypes: [uint8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256}
    bitwise_invert:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
      faults:
      - dtypes: [bool]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1]}, max_ulp: 1}
      - dtypes: [int8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 256}
      - dtypes: [int16]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768]}, max_ulp: 65536}
      - dtypes: [int32]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^64}
      - dtypes: [uint8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256]}, max_ulp: 256}
    bitwise_left_shift:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128], y: [0, 1 .. 128]}, max_ulp: 256}
      - dtypes: [int16]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768], y: [0, 1 .. 32768]}, max_ulp: 65536}
      - dtypes: [int32]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [0, 1 .. 2^63]}, max_ulp: 2^64}
      - dtypes: [uint8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256}
    bitwise_or:
      support:
      - {dtypes: [bool, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, out, trap, values]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
      faults:
      - dtypes: [bool]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0], y: [0]}, max_ulp: 1}
      - dtypes: [int8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128], y: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 256}
      - dtypes: [int16]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768], y: [-32768 .. -1, 0, 1 .. 32768]}, max_ulp: 65536}
      - dtypes: [int32]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^64}
      - dtypes: [uint8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256}
    bitwise_right_shift:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128], y: [0, 1 .. 128]}, max_ulp: 256}
      - dtypes: [int16]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768], y: [0, 1 .. 32768]}, max_ulp: 65536}
      - dtypes: [int32]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [0, 1 .. 2^63]}, max_ulp: 2^63}
      - dtypes: [uint8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256}
    bitwise_xor:
      support:
      - {dtypes: [bool, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, out, trap, values]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
      faults:
      - dtypes: [bool]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1], y: [0, 1]}, max_ulp: 1}
      - dtypes: [int8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128], y: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 256}
      - dtypes: [int16]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768], y: [-32768 .. -1, 0, 1 .. 32768]}, max_ulp: 65536}
      - dtypes: [int32]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^64}
      - dtypes: [uint8]
        kind: inaccurate
        reason: out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256], y: [0, 1 .. 256]}, max_ulp: 256}
    blackman_window:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    bmm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, float16, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: inaccurate
        reason: With an inner size of 0, the result is uninitialised memory.
        intermittent: true
        where:
        - {classes: [empty]}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: With an inner size of 0, the result is uninitialised memory.
        intermittent: true
        where:
        - {classes: [empty]}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: With an inner size of 0, the result is uninitialised memory.
        intermittent: true
        where:
        - {classes: [empty]}
    ceil:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    celu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [alpha 1.0, alpha 1.5, empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [layout], inputs: {x: [-2^-5 .. -2^-7]}, max_ulp: 128}
        - {classes: [values], inputs: {x: [-0.25 .. -2^-126]}, max_ulp: 2^30}
      - dtypes: [float64]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [layout], inputs: {x: [-2^-5 .. -2^-7, -2^-55 .. -2^-71, -2^-194 .. -2^-956]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-0.125 .. -2^-1022]}, max_ulp: 2^63}
    clip:
      support:
      - {dtypes: [int32], status: native, classes: [broadcast, scalar, values, wide scalar]}
      - {dtypes: [int64, float32, float64], status: native, classes: [broadcast, scalar, values]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32, int64, float32, float64]
        kind: exception
        reason: An absent bound defaults to a finite value, and a greater lower bound is refused.
        where:
        - {classes: [broadcast, scalar]}
      - dtypes: [int32]
        kind: inaccurate
        reason: An absent bound defaults to a finite value, which is then applied.
        where:
        - {classes: [broadcast], inputs: {min: [-2^31 .. -2^30, -8 .. -1, 0, 1 .. 32], x: [2^30 .. 2^31]}, max_ulp: 256}
        - {classes: [scalar], inputs: {min: [-8 .. -1, 0, 1 .. 4, 256 .. 512, 2^24 .. 2^25], x: [2^30 .. 2^31]}, max_ulp: 256}
      - dtypes: [int64]
        kind: inaccurate
        reason: An absent bound defaults to a finite value, which is then applied.
        where:
        - {classes: [broadcast], inputs: {min: [-2^63, -8 .. -1, 0, 1 .. 4, 32 .. 64], x: [2^63]}, max_ulp: 2^40}
        - {classes: [scalar], inputs: {min: [-8 .. -1, 0, 1 .. 4, 256 .. 512, 2^24 .. 2^25, 2^53], x: [2^63]}, max_ulp: 2^40}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: An absent bound defaults to a finite value, which is then applied.
        where:
        - {classes: [broadcast], inputs: {max: [-2^128 .. -2^127, -4 .. -1, 0, 2^-149, 0.5 .. 1, 2^127 .. 2^128, inf], min: [-inf, -2^128 .. -2^127, -4 .. -1, 0, 2^-149, 0.5 .. 1, 2^127 .. 2^128], x: [-inf, inf]}}
        - {classes: [scalar], inputs: {max: [2 .. 4, 65536 .. 2^19, inf], min: [-inf, -4 .. -0.5, 0, 2^-30, 2^-4 .. 4, 65536 .. 2^19], x: [-inf, inf]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: An absent bound defaults to a finite value, which is then applied.
        where:
        - {classes: [broadcast], inputs: {max: [-2^1024 .. -2^1023, -4 .. -1, 0 .. 2^-1074, 0.5 .. 1, 2^1023 .. inf], min: [-inf .. -2^1023, -4 .. -1, 0 .. 2^-1074, 0.5 .. 1, 2^1023 .. 2^1024], x: [-inf, inf]}}
        - {classes: [scalar], inputs: {max: [2 .. 4, 65536 .. 2^19, 2^996 .. inf], min: [-inf, -4 .. -0.5, 0 .. 2^-996, 2^-30, 2^-4 .. 4, 65536 .. 2^19, 2^996 .. 2^997], x: [-inf, inf]}}
    complex:
      support:
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, values], refused: [mixed float32, mixed float64]}
    concat:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    conj:
      support:
      - {dtypes: [int32, int64, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    conv1d:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, stride 1 padding 1 dilation 1 groups 1, stride 2 padding 0 dilation 2 groups 2, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    conv2d:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, stride 1 padding 1 groups 1, stride 2 padding 0 groups 2, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    copysign:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, scalar, values, wide scalar, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^63 .. -2^53, 2^53 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^65}
        - {classes: [inplace], inputs: {x: [-2^56 .. -2^53, 2^53 .. 2^63], y: [-2^63 .. -2^59, -8 .. -4, 0, 2^32 .. 2^53]}, max_ulp: 2^65}
        - {classes: [layout], inputs: {x: [-2^56 .. -2^53, 2^53 .. 2^63], y: [-2^63 .. -2^30, -8 .. -1, 0, 8 .. 16, 2^32 .. 2^53]}, max_ulp: 2^65}
        - {classes: [scalar], inputs: {x: [-2^63 .. -2^53, 2^53 .. 2^63], y: [-8 .. -1, 0, 1 .. 4, 256 .. 512, 2^24 .. 2^25, 2^53 .. 2^63]}, max_ulp: 2^65}
    cos:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 2^32}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768]}, max_ulp: 2^32}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^32}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256]}, max_ulp: 2^32}
    cosh:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 2^31}
      - dtypes: [int8]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-16 .. -1, 0, 1 .. 64]}, max_ulp: 2^29}
      - dtypes: [int16]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -64, 128 .. 32768]}}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-64 .. -1, 0, 1 .. 128]}, max_ulp: 2^31}
      - dtypes: [int32]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -64, 64 .. 2^31]}}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 16]}, max_ulp: 2^31}
      - dtypes: [int64]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -64, 128 .. 2^63]}}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 128]}, max_ulp: 2^31}
      - dtypes: [uint8]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [64 .. 256]}}
    cosine_similarity:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 eps 6.103515625e-05, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Squares overflow and underflow.
        where:
        - {classes: [cancelling], max_ulp: 2^27}
        - {classes: [extreme], max_ulp: 2^30}
        - {classes: [large], max_ulp: 2^28}
      - dtypes: [float64]
        kind: inaccurate
        reason: Squares overflow and underflow.
        where:
        - {classes: [cancelling, extreme, large], max_ulp: 2^63}
    count_nonzero:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros], refused: [layout]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    cross:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    cross_entropy:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean ignore_index -100, reduction mean ignore_index 1, reduction none ignore_index -100, reduction sum ignore_index 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [cancelling, large], max_ulp: 2^30}
        - {classes: [outlier], max_ulp: 2^23}
        - {classes: [spread], max_ulp: 2^28}
      - dtypes: [float32]
        kind: nan_lost
        reason: The floor on the logits swallows NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [extreme, masked]}
      - dtypes: [float64]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [cancelling, large], max_ulp: 2^62}
        - {classes: [outlier], max_ulp: 2^52}
        - {classes: [spread], max_ulp: 2^57}
    cummax:
      support:
      - {dtypes: [int32, int64], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    cummin:
      support:
      - {dtypes: [int32, int64], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    cumulative_prod:
      support:
      - {dtypes: [int32, int64], status: native, classes: [axis -1, axis 0, constant, empty, extreme, inplace, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, inplace, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    cumulative_sum:
      support:
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [int64], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, inplace, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, inplace, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    deg2rad:
      support:
      - {dtypes: [bool, signed, uint8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [bool, int8, int16, uint8]
        kind: wrong_dtype
        reason: The input is not promoted to a float.
        where:
        - {classes: [empty, layout, values]}
    diff:
      support:
      - {dtypes: [int16, int32, int64], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, unsigned, float8, float16], status: unsupported}
    digamma:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    divide:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [bool]
        kind: exception
        reason: The input is not promoted to a float.
        where:
        - {classes: [broadcast, layout, out, scalar, values]}
      - dtypes: [bool]
        kind: wrong_dtype
        reason: The input is not promoted to a float.
        where:
        - {classes: [broadcast, empty, scalar, values]}
    dot:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    einsum:
      support:
      - {dtypes: [float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, float16, bfloat16], status: unsupported}
    elu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [alpha 1.0, alpha 1.5, empty, inplace, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [inplace, layout], inputs: {x: [-2^-5 .. -2^-7]}, max_ulp: 128}
        - {classes: [values], inputs: {x: [-0.25 .. -2^-126]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [inplace, layout], inputs: {x: [-2^-5 .. -2^-7, -2^-55 .. -2^-71, -2^-194 .. -2^-956]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-0.125 .. -2^-1022]}, max_ulp: 2^63}
    equal:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [wide scalar], inputs: {x: [0, inf], y: [2^-30, 65536 .. 2^19]}, max_ulp: 1}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [-2^-64 .. -2^-127, 0, 2^-133 .. 2^-54], y: [-2^-64 .. -2^-126, 0, 2^-133 .. 2^-54]}, max_ulp: 1}
        - {classes: [layout], inputs: {x: [-2^-51 .. -2^-126, 0, 2^-110 .. 2^-55], y: [-2^-70 .. -2^-133, 2^-127 .. 2^-65]}, max_ulp: 1}
        - {classes: [mixed float32], inputs: {x: [2^-64], y: [2^-126]}, max_ulp: 1}
        - {classes: [mixed float64], inputs: {x: [2^-68 .. 2^-64], y: [2^-1022, 2^-104 .. 2^-103]}, max_ulp: 1}
        - {classes: [out], inputs: {x: [-2^-51 .. -2^-110, 2^-110 .. 2^-55], y: [-2^-70 .. -2^-118, 2^-117 .. 2^-65]}, max_ulp: 1}
        - {classes: [scalar], inputs: {x: [-2^-64 .. -2^-126, 2^-126 .. 2^-54], y: [0]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-2^-43 .. -2^-133, 0, 2^-133 .. 2^-45], y: [-2^-43 .. -2^-133, 0, 2^-133 .. 2^-45]}, max_ulp: 1}
      - dtypes: [float32]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [-2^-118 .. -2^-126, 0, 2^-149 .. 2^-64], y: [-2^-126, 0, 2^-149 .. 2^-64]}, max_ulp: 1}
        - {classes: [mixed bfloat16], inputs: {x: [2^-64], y: [2^-126]}, max_ulp: 1}
        - {classes: [mixed float64], inputs: {x: [2^-64], y: [2^-1022]}, max_ulp: 1}
        - {classes: [scalar], inputs: {x: [-2^-126, 2^-126 .. 2^-64], y: [0]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-2^-49 .. -2^-149, 0, 2^-149 .. 2^-28], y: [-2^-50 .. -2^-149, 0, 2^-149 .. 2^-29]}, max_ulp: 1}
      - dtypes: [float64]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [-2^-62 .. -2^-208, -2^-446 .. 2^-277, 2^-116 .. 2^-68, 0.5 .. 2], y: [-2^-62 .. -2^-130, -2^-446 .. 2^-277, 2^-112 .. 2^-68, 0.5 .. 2]}, max_ulp: 1}
        - {classes: [layout], inputs: {x: [-2^-301 .. 2^-694, 2^-83 .. 2^-82], y: [-2^-92 .. -2^-119, -2^-835 .. 2^-89]}, max_ulp: 1}
        - {classes: [mixed bfloat16], inputs: {x: [2^-512, 2^-68], y: [2^-126 .. 2^-74]}, max_ulp: 1}
        - {classes: [mixed float32], inputs: {x: [2^-512], y: [2^-126]}, max_ulp: 1}
        - {classes: [out], inputs: {x: [-2^-301 .. -2^-725, 2^-695 .. 2^-694, 2^-83 .. 2^-82], y: [-2^-92 .. -2^-119, -2^-835 .. 2^-830, 2^-286 .. 2^-89]}, max_ulp: 1}
        - {classes: [scalar], inputs: {x: [-2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^-68, 0.5 .. 2], y: [0 .. 2^-996, 1]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-8 .. -2^-6, -2^-55 .. 2^-50, 2^-21 .. 2^-18, 2^-8 .. 4], y: [-8 .. -2^-6, -2^-58 .. 2^-58, 2^-20 .. 2^-18, 2^-8 .. 4]}, max_ulp: 1}
      - dtypes: [complex64]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [0, 2^-126 .. 2^-125, 1], y: [0, 2^-126 .. 2^-125, 1]}, max_ulp: 1}
        - {classes: [layout, out], inputs: {x: [1], y: [1]}, max_ulp: 1}
        - {classes: [mixed bool], inputs: {x: [2^-126 .. 2^-125], y: [0]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [0, 2^-126 .. 2^-125, 2^-25 .. 2^-24, 2^-8 .. 2^-7, 0.25 .. 1, 8 .. 16], y: [0, 2^-126 .. 2^-125, 2^-25 .. 2^-24, 2^-8 .. 2^-7, 0.25 .. 1, 8 .. 16]}, max_ulp: 1}
      - dtypes: [complex128]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [0 .. 2^-1021, 1], y: [0 .. 2^-1021, 1]}, max_ulp: 1}
        - {classes: [layout, out], inputs: {x: [1], y: [1]}, max_ulp: 1}
        - {classes: [mixed bool], inputs: {x: [2^-1022 .. 2^-1021], y: [0]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [0 .. 2^-1021, 2^-25 .. 64], y: [0 .. 2^-1021, 2^-25 .. 64]}, max_ulp: 1}
    erf:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float16, float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where:
        - {classes: [inplace, layout], inputs: {x: [-2^-126, 2^-126]}, max_ulp: 32}
        - {classes: [values], inputs: {x: [-2^-125 .. -2^-127, 2^-127 .. 2^-125]}, max_ulp: 64}
    erfinv:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: nan_lost
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [layout, values], inputs: {x: [-128 .. -2, 2 .. 128]}}
      - dtypes: [int16]
        kind: nan_lost
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [layout, values], inputs: {x: [-32768 .. -2, 2 .. 32768]}}
      - dtypes: [int32]
        kind: nan_lost
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [layout, values], inputs: {x: [-2^31 .. -2, 2 .. 2^31]}}
      - dtypes: [int64]
        kind: nan_lost
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [layout], inputs: {x: [-2^56 .. -2, 2 .. 2^63]}}
        - {classes: [values], inputs: {x: [-2^63 .. -2, 2 .. 2^63]}}
      - dtypes: [uint8]
        kind: nan_lost
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [layout, values], inputs: {x: [2 .. 256]}}
      - dtypes: [float32]
        kind: inaccurate
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [inplace, layout], inputs: {x: [-2^-6 .. -2^-7, 2^-103 .. 2^-64, 2^-8 .. 2^-7]}, max_ulp: 2^30}
        - {classes: [values], inputs: {x: [-2^-5 .. -2^-126, 2^-126 .. 2^-5, 0.5 .. 1]}, max_ulp: 2^31}
      - dtypes: [float32]
        kind: nan_lost
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [inplace, layout], inputs: {x: [-2^128 .. -2^64, -512 .. -1, 1 .. 1024, 2^23 .. 2^24, 2^60 .. 2^128, inf]}}
        - {classes: [values], inputs: {x: [-inf, -2^128 .. -1, 1 .. 2^128, inf]}}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [inplace, layout, values], inputs: {x: [0.5 .. 1]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [inplace, layout], inputs: {x: [-2^-55 .. -2^-71, -2^-194 .. 2^-512, 2^-152 .. 2^-53, 2^-9 .. 2^-8, 0.5 .. 1]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-2^-6 .. 2^-5, 0.5 .. 1]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: nan_lost
        reason: Loses small arguments, overflows next to 1, and is infinite outside its domain.
        where:
        - {classes: [inplace, layout], inputs: {x: [-2^1024 .. -2^329, -2^122 .. -2^121, -2^23 .. -1, 1 .. 2^53, 2^114 .. 2^193, 2^512 .. inf]}}
        - {classes: [values], inputs: {x: [-inf .. -1, 1 .. inf]}}
    exp:
      support:
      - {dtypes: [int32, int64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {classes: [layout, out, values], inputs: {x: [-2^31 .. -64]}, max_ulp: 2^22}
      - dtypes: [int64]
        kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {classes: [layout, out], inputs: {x: [-2^56 .. -64]}, max_ulp: 2^22}
        - {classes: [values], inputs: {x: [-2^63 .. -64]}, max_ulp: 2^22}
      - dtypes: [float16]
        kind: inaccurate
        reason: The cast to float16 turns results near 4e-24 into up to 1e-4.
        where:
        - {classes: [values], inputs: {x: [-64 .. -32]}, max_ulp: 4096}
      - dtypes: [float32]
        kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^128 .. -2^64, -512 .. -64]}, max_ulp: 2^22}
        - {classes: [values], inputs: {x: [-inf, -2^128 .. -64]}, max_ulp: 2^22}
      - dtypes: [float64]
        kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^1024 .. -2^329, -2^122 .. -2^121, -2^23 .. -16384]}, max_ulp: 2^51}
        - {classes: [values], inputs: {x: [-inf .. -512]}, max_ulp: 2^51}
      - dtypes: [complex128]
        kind: inaccurate
        reason: complex128 is computed in float32.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [2^-29 .. 128]}, max_ulp: 2^39}
        - {classes: [values], inputs: {x: [2^-31 .. 256]}, max_ulp: 2^63}
      - dtypes: [complex128]
        kind: wrong_infinity
        reason: complex128 is computed in float32.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [128 .. 256]}}
        - {classes: [values], inputs: {x: [64 .. 256]}}
    expm1:
      support:
      - {dtypes: [int32, int64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [complex64]
        kind: inaccurate
        reason: The complex form adds or subtracts 1, which loses small arguments and the sign of a zero.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [2^-29 .. 2^-8]}, max_ulp: 2^30}
        - {classes: [values], inputs: {x: [2^-31 .. 2^-4]}, max_ulp: 2^31}
      - dtypes: [complex128]
        kind: inaccurate
        reason: The complex form adds or subtracts 1, which loses small arguments and the sign of a zero.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [2^-29 .. 2^-5]}, max_ulp: 2^33}
        - {classes: [values], inputs: {x: [2^-31 .. 2^-4]}, max_ulp: 2^35}
    eye:
      support:
      - {dtypes: [int32, int64, float16, float32, float64, complex], status: native, classes: [ordinary, rows 1 columns 1, rows 3 columns 37, rows 37 columns 3, rows 5 columns 5]}
      - {dtypes: [bool, int8, int16, unsigned, float8, bfloat16], status: unsupported}
    flip:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [axis 0, axis 1, constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [axis 0, axis 1, cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    floor:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    floor_divide:
      support:
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [int32, int64]
        kind: crash
        reason: The lowest integer over -1 kills the process.
        where:
        - {classes: [trap]}
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [2^-30], y: [-65536 .. -2^-24]}, max_ulp: 32768}
      - dtypes: [float16]
        kind: nan_made
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [0, 2^-30, 65536 .. 2^19], y: [-65536 .. -2^-24, 0, 2^-30 .. 4, 64 .. 65536]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [-2^-24, 2^-24 .. 2^-15], y: [2^-30]}}
    fmax:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, layout, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^33}
        - {classes: [layout], inputs: {x: [-2^25 .. -32768, -32 .. -16, 0, 4 .. 2^31], y: [-2^31 .. -64, -2, 0, 2^21 .. 2^31]}, max_ulp: 2^33}
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^63 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^65}
        - {classes: [layout], inputs: {x: [-2^53 .. -2^32, -128 .. -64, 0, 2^23 .. 2^63], y: [-2^63 .. -2^30, -1, 0, 2^32 .. 2^63]}, max_ulp: 2^65}
    fmin:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, layout, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^33}
        - {classes: [layout], inputs: {x: [-2^31 .. -2^24, -2, 0, 128 .. 512, 2^19 .. 2^31], y: [-2^31 .. -2^24, -512 .. -256, 0, 2 .. 16, 2^18 .. 2^25]}, max_ulp: 32}
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^63 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^65}
        - {classes: [layout], inputs: {x: [-2^56 .. -2^53, -2, 0, 32768 .. 2^63], y: [-2^63 .. -2^54, -8 .. -4, 0, 8 .. 16, 2^38 .. 2^53]}, max_ulp: 64}
    frac:
      support:
      - {dtypes: [int32, int64, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^56 .. -2^53, 2^53 .. 2^63]}, max_ulp: 8}
        - {classes: [values], inputs: {x: [-2^63 .. -2^53, 2^53 .. 2^63]}, max_ulp: 1024}
    frexp:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: The power of two overflows for the largest values.
        where:
        - {classes: [layout, values], inputs: {x: [-2^128 .. -2^127, 2^127 .. 2^128]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: The power of two overflows for the largest values.
        where:
        - {classes: [layout, values], inputs: {x: [-2^1024 .. -2^1023, 2^1023 .. 2^1024]}, max_ulp: 2^63}
    full:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, extreme, large, negative, ordered, ordinary, out, outlier, 'shape (0, 2)', 'shape (1,)', 'shape (3, 37)', spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, 'shape (0, 2)', 'shape (1,)', 'shape (3, 37)', small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: nan_lost
        reason: NaN becomes 448 in float8_e4m3fn.
        where:
        - {classes: [nan]}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: An infinity or an overflow saturates in float8_e5m2.
        where:
        - {classes: [infinite]}
    full_like:
      support:
      - {dtypes: [bool, uint8, float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, trap, values]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, values], refused: [inplace]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast], inputs: {value: [-2^63, 2^63], x: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^65}
        - {classes: [values], inputs: {value: [-2^63, 2^60 .. 2^63], x: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^65}
    gaussian_nll_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, eps 9.5367431640625e-07, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    gcd:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, inplace, layout, trap, values]}
      - {dtypes: [int8, int16, unsigned], status: unsupported}
      faults:
      - dtypes: [int32, int64]
        kind: timeout
        reason: Never returns for the lowest integer.
        where:
        - {classes: [trap]}
    gelu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout], inputs: {x: [-16 .. -2]}, max_ulp: 2^28}
        - {classes: [values], inputs: {x: [-16 .. -2]}, max_ulp: 2^31}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: Doubles x before halving it, and overflows.
        where:
        - {classes: [layout, values], inputs: {x: [2^127 .. 2^128]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout, values], inputs: {x: [-64 .. -2]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Doubles x before halving it, and overflows.
        where:
        - {classes: [layout, values], inputs: {x: [2^1023 .. 2^1024]}}
    gelu_tanh:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, listed, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [layout], inputs: {x: [-8 .. -2]}, max_ulp: 2^22}
        - {classes: [values], inputs: {x: [-16 .. -2]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [layout], inputs: {x: [-16 .. -2]}, max_ulp: 2^62}
        - {classes: [values], inputs: {x: [-32 .. -2]}, max_ulp: 2^63}
    global_avg_pool:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The sum or the count is kept in float16.
        where:
        - {classes: [constant], max_ulp: 32768}
        - {classes: [outlier], max_ulp: 16384}
    global_max_pool:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
    glu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    greater:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [inf], y: [65536 .. 2^19]}, max_ulp: 1}
    greater_equal:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [0], y: [2^-30]}, max_ulp: 1}
    group_norm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, groups 2 eps 7.62939453125e-06, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {classes: [near one, negative], max_ulp: 32768}
        - {classes: [offset], max_ulp: 2^32}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {classes: [large]}
      - dtypes: [float64]
        kind: inaccurate
        reason: The variance is the mean square less the squared mean, which cancels and overflows.
        where:
        - {classes: [near one], max_ulp: 32768}
        - {classes: [offset], max_ulp: 2^64}
    hamming_window:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    hann_window:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    hardshrink:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, lambd 0.5, lambd 3.0, layout, values]}
      - {dtypes: [integer, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: A value exactly on the threshold is kept.
        where:
        - {classes: [layout], inputs: {x: [-0.5, 0.5]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [-4 .. -0.5, 0.5 .. 4]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: A value exactly on the threshold is kept.
        where:
        - {classes: [layout], inputs: {x: [-0.5, 0.5]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-4 .. -0.5, 0.5 .. 4]}, max_ulp: 2^63}
    hardsigmoid:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where:
        - {classes: [layout], inputs: {x: [-4 .. -2^-7, 2^-13 .. 4]}, max_ulp: 2^36}
        - {classes: [values], inputs: {x: [-4 .. -2^-24, 2^-23 .. 4]}, max_ulp: 2^43}
    hardswish:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: wrong_infinity
        reason: Multiplies before dividing by 6, and overflows.
        where:
        - {classes: [layout], inputs: {x: [2^127 .. 2^128]}}
        - {classes: [values], inputs: {x: [2^125 .. 2^128]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Multiplies before dividing by 6, and overflows.
        where:
        - {classes: [layout], inputs: {x: [2^1023 .. 2^1024]}}
        - {classes: [values], inputs: {x: [2^1022 .. 2^1024]}}
    hardtanh:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, min_val -1.0 max_val 1.0, min_val 2.0 max_val 5.0, values]}
      - {dtypes: [signed, float8, float16, bfloat16], status: unsupported}
    heaviside:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, layout, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, values], refused: [mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: nan_lost
        reason: NaN gives 0.
        link: https://github.com/PaddlePaddle/Paddle/issues/79459
        where:
        - {classes: [broadcast], inputs: {x: [nan], y: [-inf, -2^128 .. -2^64, -256 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-4 .. 1024, 2^23 .. 2^24, 2^64 .. 2^128, inf, nan]}}
        - {classes: [values], inputs: {x: [nan], y: [-inf, -2^128 .. -2^64, -512 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-5 .. 2^24, 2^64 .. 2^128, inf, nan]}}
      - dtypes: [float64]
        kind: nan_lost
        reason: NaN gives 0.
        link: https://github.com/PaddlePaddle/Paddle/issues/79459
        where:
        - {classes: [broadcast], inputs: {x: [nan], y: [-inf .. -2^512, -2^127 .. -2^102, -2^23 .. -2^22, -128 .. -64, -4 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^-68, 2^-17 .. 2^-9, 2^-4 .. 4, 64 .. 65536, 2^52 .. 2^53, 2^173 .. 2^174, 2^512 .. inf, nan]}}
        - {classes: [values], inputs: {x: [nan], y: [-inf .. -2^512, -128 .. -0.5, -2^-84 .. -2^-85, -2^-1022 .. 2^-512, 2^-116 .. 2^-115, 2^-4 .. 256, 2^52 .. 2^53, 2^512 .. inf, nan]}}
    hinge_embedding_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, margin 0.375, margin 1.0, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: Built on a relu that turns NaN into 0.
        where:
        - {classes: [values], inputs: {target: [-1], x: [nan]}}
    huber_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [delta 0.375, delta 1.0, empty, layout, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    hypot:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, layout, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, inplace, layout, values, mixed float32, mixed float64], refused: [mixed float16, mixed bfloat16]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^31}
        - {classes: [layout], inputs: {x: [-2^31 .. -2^17, -128 .. -2, 0, 4 .. 2^31], y: [-2^31 .. -2^22, -512 .. -256, 0, 2 .. 16, 65536 .. 2^31]}, max_ulp: 2^29}
        - {classes: [trap], inputs: {x: [-2^31], y: [-1]}, max_ulp: 2^29}
      - dtypes: [int32]
        kind: nan_made
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -32768, -128 .. -1, 0, 1 .. 64, 32768 .. 2^31]}}
        - {classes: [layout], inputs: {x: [-2^27 .. -4, 0, 8 .. 256, 2^19 .. 2^31], y: [-2^30 .. -64, -2 .. -1, 0, 16384 .. 2^29]}}
        - {classes: [values], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31], y: [-2^31 .. -1, 0, 1 .. 2^31]}}
      - dtypes: [int64]
        kind: inaccurate
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^63 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^31}
        - {classes: [layout], inputs: {x: [-2^56 .. -2^24, -128 .. -64, -2, 0, 32768 .. 2^63], y: [-2^63 .. -2^30, -512 .. -1, 0, 8 .. 16, 2^30 .. 2^63]}, max_ulp: 2^30}
        - {classes: [trap], inputs: {x: [-2^63], y: [-1]}, max_ulp: 2^30}
      - dtypes: [int64]
        kind: nan_made
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast], inputs: {x: [-2^63 .. -1, 0, 1 .. 256, 2^30 .. 2^63], y: [-2^63 .. -2^31, -256 .. -1, 0, 1 .. 512, 2^31 .. 2^63]}}
        - {classes: [layout], inputs: {x: [-2^35 .. -2^32, -512 .. -64, 0, 8 .. 16, 4096 .. 2^46], y: [-2^53 .. -2^30, -2, 0, 8 .. 64, 2^33 .. 2^63]}}
        - {classes: [values], inputs: {x: [-2^63 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}}
      - dtypes: [float32]
        kind: inaccurate
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast], inputs: {x: [-2^-118 .. -2^-119, 0, 2^-149, 2^-64], y: [0, 2^-149, 2^-64]}, max_ulp: 2^30}
        - {classes: [mixed float64], inputs: {x: [-512 .. -128, -4 .. -2^-5, 2^-4 .. 1024, 2^23 .. 2^24], y: [-32 .. -2^-5, -2^-431 .. 2^-512, 2^-129 .. 2^-73, 0.125 .. 4, 256 .. 1024]}, max_ulp: 2^28}
        - {classes: [values], inputs: {x: [-2^-63 .. -2^-149, 0, 2^-149 .. 2^-63], y: [-2^-63 .. -2^-149, 0, 2^-149 .. 2^-63]}, max_ulp: 2^30}
      - dtypes: [float32]
        kind: nan_made
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast], inputs: {x: [-inf, -2^128 .. -2^64, -512 .. -2^-7, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-6 .. 1024, 2^23 .. 2^24, 2^64 .. 2^128, inf, nan], y: [-inf, -2^128 .. -2^64, -256 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-4 .. 1024, 2^23 .. 2^24, 2^64 .. 2^128, inf, nan]}}
        - {classes: [inplace], inputs: {x: [-2^128 .. -2^64, -128 .. -64, -1, -2^-126 .. -2^-149, 2^-64, 0.5 .. 2, 2^64 .. 2^128, inf], y: [-inf, -2^128 .. -2^127, -128 .. -64, -1 .. -0.5, -2^-126, 2^-127, 2^-4 .. 4, 2^23 .. 2^24, 2^64 .. 2^128, inf]}}
        - {classes: [layout], inputs: {x: [-2^128 .. -2^64, -128 .. -64, -4 .. -0.25, -2^-126 .. -2^-149, 2^-64, 0.5 .. 4, 2^64 .. 2^128, inf], y: [-inf, -2^128 .. -2^127, -128 .. -64, -4 .. -0.5, -2^-4 .. -2^-5, -2^-126, 2^-127, 2^-4 .. 16, 2^23 .. 2^24, 2^64 .. 2^128, inf]}}
        - {classes: [values], inputs: {x: [-inf, -2^128 .. -2^-149, 0, 2^-149 .. 2^128, inf, nan], y: [-inf, -2^128 .. -2^-149, 0, 2^-149 .. 2^128, inf, nan]}}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast], inputs: {x: [0.5 .. 1], y: [2^64 .. 2^65]}}
        - {classes: [mixed float64], inputs: {x: [-2^128 .. -2^127, -0.125 .. -2^-4, 2^-38 .. 2^-37, 0.5 .. 1, 2^64 .. 2^65], y: [-2^569 .. -2^568, -128 .. -64, -0.5, 2^521 .. 2^593]}}
        - {classes: [values], inputs: {x: [2^127 .. 2^128], y: [0.5 .. 1]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast], inputs: {x: [-2^-582 .. -2^-583], y: [-2^-636 .. -2^-637]}, max_ulp: 2^62}
        - {classes: [inplace], inputs: {x: [-2^-573 .. -2^-574, 2^-695 .. 2^-694], y: [-2^-835 .. 2^-830]}, max_ulp: 2^62}
        - {classes: [layout], inputs: {x: [-2^-573 .. 2^-694], y: [-2^-835 .. 2^-830]}, max_ulp: 2^62}
        - {classes: [mixed float32], inputs: {x: [-2048 .. -1024, -4 .. -2^-5, -2^-806 .. 2^-512, 2^-68, 2^-29, 2^-5 .. 4096], y: [-1024 .. -2^-5, 2^-126, 2^-4 .. 1024, 2^23 .. 2^24]}, max_ulp: 2^61}
        - {classes: [values], inputs: {x: [-2^-518 .. 2^-518], y: [-2^-518 .. 2^-531]}, max_ulp: 2^62}
      - dtypes: [float64]
        kind: nan_made
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast, values], inputs: {x: [-inf, inf, nan], y: [-inf, inf, nan]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Squares overflow and underflow.
        where:
        - {classes: [broadcast], inputs: {x: [-2^1020 .. -2^512, -2^39 .. -2^38, -1024 .. -128, -4 .. -2^-7, -2^-127 .. -2^-128, 0 .. 2^-1023, 2^-6 .. 2^-5, 0.25 .. 128, 2^52 .. 2^53, 2^512 .. 2^1024], y: [-2^925 .. -2^512, -4 .. -0.25, -2^-129 .. -2^-130, 0 .. 2^-644, 0.125 .. 4, 2^512 .. 2^1024]}}
        - {classes: [inplace], inputs: {x: [-2^513 .. -2^512, -16384 .. -32, -2 .. -1, -2^-1022, 0.5 .. 2, 2^512 .. 2^1024], y: [-2^936 .. -2^698, -128 .. -16, -2^-122 .. -2^-123, 2^-1023, 0.5, 2^26 .. 2^53, 2^512 .. 2^1024]}}
        - {classes: [layout], inputs: {x: [-2^513 .. -2^329, -16384 .. -32, -2 .. -1, -2^-1022, 0.5 .. 4, 2^512 .. 2^1024], y: [-2^936 .. -2^698, -128 .. -8, -2^-122 .. -2^-123, -2^-907 .. 2^-1023, 0.5 .. 32, 16384 .. 2^53, 2^512 .. 2^1024]}}
        - {classes: [mixed float32], inputs: {x: [2^512 .. 2^702], y: [-0.5, 2 .. 64]}}
        - {classes: [values], inputs: {x: [-2^1021 .. -2^-7, -2^-17 .. -2^-20, -2^-49 .. 1024, 2^24 .. 2^1024], y: [-2^1020 .. -0.125, -2^-7 .. -2^-8, -2^-31 .. 1024, 2^31 .. 2^1024]}}
    i0:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {classes: [layout], inputs: {x: [64 .. 128]}}
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [int16, int32, int64, float32]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [uint8]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {classes: [layout, values], inputs: {x: [64 .. 128]}}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity.
        where:
        - {classes: [inplace, layout], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {classes: [values], inputs: {x: [-1024 .. -512, 512 .. 1024]}}
    i0e:
      support:
      - {dtypes: [signed, uint8, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    i1:
      support:
      - {dtypes: [signed, uint8, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {classes: [layout], inputs: {x: [64 .. 128]}}
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [int16, int32, int64, float32]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [uint8]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {classes: [layout, values], inputs: {x: [64 .. 128]}}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity.
        where:
        - {classes: [layout], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        link: https://github.com/PaddlePaddle/Paddle/issues/79618
        where:
        - {classes: [values], inputs: {x: [-1024 .. -512, 512 .. 1024]}}
    i1e:
      support:
      - {dtypes: [signed, uint8, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    imag:
      support:
      - {dtypes: [complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64], status: unsupported}
    instance_norm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: nan_made
        reason: NaN where an intermediate overflows.
        where:
        - {classes: [cancelling]}
    interpolate_linear:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    interpolate_nearest:
      support:
      - {dtypes: [int32, int64, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, uint16, uint32, uint64, float8], status: unsupported}
    isclose:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values], refused: [mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values, mixed int16, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64], refused: [mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [bool, integer, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: A finite value counts as close to an infinity.
        where:
        - {classes: [layout], inputs: {x: [-2^65 .. -2^64, -128 .. -64, -4 .. -0.25, -2^-149], y: [-inf, inf]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-inf, -2^128 .. -2^64, -512 .. -0.125, -2^-30 .. -2^-31, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-5 .. 1024, 2^23 .. 2^24, 2^64 .. 2^128, inf], y: [-inf, inf]}, max_ulp: 1}
      - dtypes: [float64]
        kind: inaccurate
        reason: A finite value counts as close to an infinity.
        where:
        - {classes: [layout], inputs: {x: [-2^513 .. -2^512, -128 .. -64, -4 .. -0.25, -2^-1074], y: [-inf, inf]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-inf .. -2^477, -2^181 .. -2^180, -256 .. -64, -4 .. -0.5, -2^-12 .. -2^-13, -2^-73 .. -2^-74, -2^-660 .. 2^-512, 2^-4 .. 4, 64 .. 128, 2^52 .. 2^53, 2^211 .. 2^212, 2^502 .. inf], y: [-inf, inf]}, max_ulp: 1}
      - dtypes: [complex64]
        kind: inaccurate
        reason: A finite value counts as close to an infinity.
        where:
        - {classes: [layout], inputs: {x: [0.25 .. 8, 2^65 .. 2^66, inf, nan], y: [2 .. 8, inf, nan]}, max_ulp: 1}
        - {classes: [mixed bfloat16], inputs: {x: [0, 2^-126 .. 2^-125, 1, nan], y: [-inf, 2^-133 .. 2^-64, nan]}, max_ulp: 1}
        - {classes: [mixed float16], inputs: {x: [0, 2^-126 .. 2^-125, 1, nan], y: [-inf, 2^-24, 2^-8, nan]}, max_ulp: 1}
        - {classes: [mixed float32], inputs: {x: [0, 2^-126 .. 2^-125, 1, nan], y: [-inf, 2^-149, 2^-64, nan]}, max_ulp: 1}
        - {classes: [mixed float64], inputs: {x: [0, 2^-126 .. 2^-125, 2^-16 .. 2^-9, 1, 64 .. 128, nan], y: [-inf .. -2^568, 2^-1074 .. 2^-512, 2^245 .. 2^246, 2^521 .. 2^593, nan]}, max_ulp: 1}
        - {classes: [mixed int16], inputs: {x: [nan], y: [-256 .. -128, 16384 .. 32768]}, max_ulp: 1}
        - {classes: [mixed uint8], inputs: {x: [nan], y: [32 .. 256]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [0, 2^-126 .. 2^-125, 2^-31 .. 2^-14, 2^-4 .. 128, 2^65 .. 2^66, inf, nan], y: [0, 2^-126 .. 2^-125, 2^-30 .. 2^-29, 2^-6 .. 64, 2^65 .. 2^66, inf, nan]}, max_ulp: 1}
      - dtypes: [complex128]
        kind: inaccurate
        reason: A finite value counts as close to an infinity.
        where:
        - {classes: [layout], inputs: {x: [0.25 .. 8, 2^513 .. 2^514, inf, nan], y: [2 .. 8, inf, nan]}, max_ulp: 1}
        - {classes: [mixed bfloat16], inputs: {x: [0 .. 2^-1021, 1, nan], y: [-inf, 2^-133 .. 2^-64, nan]}, max_ulp: 1}
        - {classes: [mixed float16], inputs: {x: [0 .. 2^-1021, 1, nan], y: [-inf, 2^-24, 2^-8, nan]}, max_ulp: 1}
        - {classes: [mixed float32], inputs: {x: [0 .. 2^-1021, 1, nan], y: [-inf, 2^-149, 2^-64, nan]}, max_ulp: 1}
        - {classes: [mixed float64], inputs: {x: [0 .. 2^-1021, 1, nan], y: [-inf, 2^-1074 .. 2^-512, nan]}, max_ulp: 1}
        - {classes: [mixed int16], inputs: {x: [nan], y: [-256 .. -128, 16384 .. 32768]}, max_ulp: 1}
        - {classes: [mixed uint8], inputs: {x: [nan], y: [32 .. 256]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [0 .. 2^-1021, 2^-31 .. 2^-14, 2^-4 .. 128, 2^513 .. 2^514, inf, nan], y: [0 .. 2^-1021, 2^-30 .. 2^-29, 2^-6 .. 64, 2^513 .. 2^514, inf, nan]}, max_ulp: 1}
    isfinite:
      support:
      - {dtypes: [int32, int64, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8], status: unsupported}
    isin:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [int8, int16, uint8]
        kind: exception
        reason: The dtype has a kernel for some sizes only.
        where:
        - {classes: [constant, negative, ordinary, outlier, spread]}
      - dtypes: [float16, bfloat16]
        kind: exception
        reason: The dtype has a kernel for some sizes only.
        where:
        - {classes: [constant, exact, nan, negative, ordinary, outlier, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Built on an equal for which tiny values are all alike.
        where:
        - {classes: [spread], max_ulp: 1}
    isinf:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8], status: unsupported}
    isnan:
      support:
      - {dtypes: [int32, int64, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8], status: unsupported}
    isneginf:
      support:
      - {dtypes: [signed, uint8, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    isposinf:
      support:
      - {dtypes: [signed, uint8, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    isreal:
      support:
      - {dtypes: [bool, signed, uint8, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [empty, layout, values], refused: [layout]}
      faults:
      - dtypes: [complex64]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [layout, values], inputs: {x: [2^-126 .. 2^-125, 1]}, max_ulp: 1}
      - dtypes: [complex128]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [layout, values], inputs: {x: [2^-1022 .. 2^-1021, 1]}, max_ulp: 1}
    kl_div:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values, mixed float32, mixed float64], refused: [mixed float16, mixed bfloat16]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    kron:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16], status: unsupported}
    kthvalue:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, k 3 axis -1, k 3 axis 0, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, k 3 axis -1, k 3 axis 0, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    l1_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean, reduction sum, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    layer_norm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: exception
        reason: Raises on a vector.
        where:
        - {classes: [cancelling, constant, nan, negative, outlier]}
    lcm:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, inplace, layout, trap, values]}
      - {dtypes: [int8, int16, unsigned], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: The product overflows before it is divided.
        where:
        - {classes: [broadcast], inputs: {x: [-2^31 .. -2^27, -8 .. -4, 2 .. 32, 2^30 .. 2^31], y: [-2^31 .. -16384, -32 .. -2, 2 .. 32, 16384 .. 2^31]}, max_ulp: 2^32}
        - {classes: [inplace, layout], inputs: {x: [-2^25 .. -2^24, -256 .. -16, 32768 .. 65536], y: [-2^24 .. -2^23, 2^24 .. 2^31]}, max_ulp: 2^32}
        - {classes: [values], inputs: {x: [-2^31 .. -2, 2 .. 2^31], y: [-2^31 .. -2, 2 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int32, int64]
        kind: timeout
        reason: Never returns for the lowest integer.
        where:
        - {classes: [trap]}
      - dtypes: [int64]
        kind: inaccurate
        reason: The product overflows before it is divided.
        where:
        - {classes: [broadcast], inputs: {x: [-2^63 .. -2^57, -8 .. -4, 2 .. 4, 2^60 .. 2^63], y: [-2^63 .. -2^30, -256 .. -2, 2 .. 128, 2^30 .. 2^63]}, max_ulp: 2^64}
        - {classes: [inplace], inputs: {x: [-2^53], y: [2^53]}, max_ulp: 2^54}
        - {classes: [layout], inputs: {x: [-2^53, 2^62 .. 2^63], y: [-16 .. -8, 2^53]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-2^63 .. -2^29, -8192 .. -2, 2 .. 2^63], y: [-2^63 .. -2^25, -128 .. -2, 2 .. 512, 2^18 .. 2^63]}, max_ulp: 2^64}
    ldexp:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, values]}
      faults:
      - dtypes: [float8_e4m3fn]
        kind: nan_made
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [broadcast, values], inputs: {exponent: [128 .. 2^31], x: [0]}}
        - {classes: [layout], inputs: {exponent: [2^30 .. 2^31], x: [0]}}
      - dtypes: [float8_e4m3fn]
        kind: subnormals_flushed
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [values], inputs: {exponent: [-256 .. -128], x: [-32 .. -2, 2 .. 256]}}
      - dtypes: [float8_e4m3fn]
        kind: wrong_infinity
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [broadcast], inputs: {exponent: [128 .. 256], x: [2^-9]}}
        - {classes: [values], inputs: {exponent: [128 .. 256], x: [-0.125 .. -2^-9, 2^-9 .. 0.25]}}
      - dtypes: [float8_e5m2, float16, bfloat16, float32]
        kind: nan_made
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [broadcast, values], inputs: {exponent: [-2^31 .. -128, 128 .. 2^31], x: [-inf, 0, inf]}}
        - {classes: [layout], inputs: {exponent: [2^30 .. 2^31], x: [0]}}
      - dtypes: [float8_e5m2]
        kind: subnormals_flushed
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [values], inputs: {exponent: [-256 .. -128], x: [-65536 .. -64, -4 .. -2, 2 .. 8, 4096 .. 65536]}}
      - dtypes: [float8_e5m2]
        kind: wrong_infinity
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [broadcast], inputs: {exponent: [128 .. 256], x: [2^-16]}}
        - {classes: [values], inputs: {exponent: [128 .. 256], x: [-0.125 .. -2^-4, -2^-11 .. -2^-16, 2^-16 .. 0.5]}}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [values], inputs: {exponent: [-256 .. -128], x: [-65536 .. -64, -4 .. -2, 2 .. 4, 1024 .. 65536]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [broadcast], inputs: {exponent: [128 .. 256], x: [2^-24]}}
        - {classes: [values], inputs: {exponent: [128 .. 256], x: [-0.125 .. -2^-4, -2^-10 .. -2^-24, 2^-24 .. 0.5]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [values], inputs: {exponent: [-256 .. -128], x: [-2^123 .. -2^33, 2^52 .. 2^128]}, max_ulp: 2^30}
      - dtypes: [bfloat16]
        kind: wrong_infinity
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [broadcast], inputs: {exponent: [128 .. 512], x: [2^-133]}}
        - {classes: [layout], inputs: {exponent: [128 .. 256], x: [-2^-63 .. -2^-121, 2^-84 .. 2^-83]}}
        - {classes: [values], inputs: {exponent: [128 .. 512], x: [-0.125 .. -2^-4, -2^-20 .. -2^-21, -2^-48 .. -2^-133, 2^-133 .. 2^-36, 2^-15 .. 2^-14, 2^-4 .. 0.125]}}
      - dtypes: [float32]
        kind: inaccurate
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [values], inputs: {exponent: [-256 .. -128], x: [-2^123 .. -2^88, 2^52 .. 2^128]}, max_ulp: 2^30}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [broadcast], inputs: {exponent: [128 .. 512], x: [2^-149]}}
        - {classes: [values], inputs: {exponent: [128 .. 512], x: [-0.125 .. -2^-4, -2^-65 .. -2^-149, 2^-149 .. 2^-44, 2^-4 .. 0.125]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [values], inputs: {exponent: [-2048 .. -1024], x: [-2^567 .. -2^553, 2^204 .. 2^337, 2^985 .. 2^986]}, max_ulp: 2^62}
      - dtypes: [float64]
        kind: nan_made
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [broadcast, values], inputs: {exponent: [-2^31 .. -16384, 16384 .. 2^31], x: [-inf, 0, inf]}}
        - {classes: [layout], inputs: {exponent: [2^30 .. 2^31], x: [0]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Forms the power of two first, which overflows or underflows.
        where:
        - {classes: [values], inputs: {exponent: [1024 .. 2048], x: [-2^-1056 .. 2^-969, 2^-360 .. 2^-359]}}
    leaky_relu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, negative_slope 0.01171875, negative_slope 2.5, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    lerp:
      support:
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, inplace, layout, scalar, values], refused: [scalar, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16, complex], status: unsupported}
    less:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [0], y: [2^-30]}, max_ulp: 1}
    less_equal:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [inf], y: [65536 .. 2^19]}, max_ulp: 1}
    lgamma:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    linear:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    linspace:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, start -3 stop 40 num 37, start -49152 stop 49152 num 33, start 0 stop 1 num 101, start 0 stop 448 num 5001, start 3 stop 8 num 1, start 7 stop -2.5 num 2]}
      - {dtypes: [float8, float16, bfloat16, complex], status: unsupported}
    local_response_norm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 alpha 0.375 beta 0.75 k 1.0, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    log:
      support:
      - {dtypes: [int32, int64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8], status: unsupported}
    log10:
      support:
      - {dtypes: [int32, int64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8], status: unsupported}
    log1p:
      support:
      - {dtypes: [int32, int64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8], status: unsupported}
      faults:
      - dtypes: [complex64]
        kind: inaccurate
        reason: The complex form adds or subtracts 1, which loses small arguments and the sign of a zero.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [2^-29 .. 2^-8]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [2^-31 .. 2^-5, 4]}, max_ulp: 2^32}
      - dtypes: [complex128]
        kind: inaccurate
        reason: The complex form adds or subtracts 1, which loses small arguments and the sign of a zero.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [2^-29 .. 2^-8]}, max_ulp: 2^32}
        - {classes: [values], inputs: {x: [2^-31 .. 2^-5, 4]}, max_ulp: 2^64}
    log2:
      support:
      - {dtypes: [int32, int64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, int8, int16, unsigned, float8], status: unsupported}
    log_softmax:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [cancelling, large], max_ulp: 2^30}
        - {classes: [extreme], max_ulp: 2^31}
        - {classes: [layout, outlier], max_ulp: 2^23}
        - {classes: [ordered], max_ulp: 2^25}
        - {classes: [spread], max_ulp: 2^28}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [masked]}
      - dtypes: [float64]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [cancelling, large], max_ulp: 2^62}
        - {classes: [extreme], max_ulp: 2^63}
        - {classes: [layout, outlier], max_ulp: 2^52}
        - {classes: [ordered], max_ulp: 2^54}
        - {classes: [spread], max_ulp: 2^57}
    logaddexp:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, layout, listed, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, listed, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^31 .. -64, 0], y: [-2^31 .. -64, 0]}, max_ulp: 2^22}
        - {classes: [layout], inputs: {x: [-2^31 .. -512, 0], y: [-2^27 .. -2^22, -512 .. -64, 0]}, max_ulp: 2^22}
      - dtypes: [int64]
        kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^63 .. -64, 0], y: [-2^63 .. -64, 0]}, max_ulp: 2^22}
        - {classes: [layout], inputs: {x: [-2^53 .. -2^20, 0], y: [-2^55 .. -2^44, -2^17 .. -64, 0]}, max_ulp: 2^22}
      - dtypes: [float32]
        kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {classes: [broadcast], inputs: {x: [-inf, -2^128 .. -2^127, 2^-126], y: [-inf, -2^128 .. -2^127, 2^-126]}, max_ulp: 2^22}
        - {classes: [values], inputs: {x: [-inf, -2^128 .. -64, -2^-105 .. -2^-126, 2^-126 .. 2^-105], y: [-inf, -2^128 .. -64, -2^-107 .. -2^-126, 2^-126 .. 2^-105]}, max_ulp: 2^22}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Subtracts an infinite maximum from itself.
        where:
        - {classes: [broadcast, values], inputs: {x: [-inf, inf], y: [-inf, inf]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: The vector exp stops at a subnormal, and never reaches 0.
        where:
        - {classes: [broadcast], inputs: {x: [-inf .. -2^1023, 2^-1022], y: [-inf .. -2^1023, 2^-1022]}, max_ulp: 2^51}
        - {classes: [values], inputs: {x: [-inf .. -2^291, -2^-986 .. 2^-976], y: [-inf .. -2^370, -2^140 .. -2^139, -2^54, -2^-984 .. 2^-979]}, max_ulp: 2^51}
    logcumsumexp:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: Starts from the lowest finite value, and mishandles infinities and NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Starts from the lowest finite value, and mishandles infinities and NaN.
        where:
        - {classes: [infinite]}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: Starts from the lowest finite value, and mishandles infinities and NaN.
        where:
        - {classes: [infinite, masked]}
    logical_and:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [unsigned, float8, float16, bfloat16], status: unsupported}
    logical_not:
      support:
      - {dtypes: [bool], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [signed, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [unsigned, float8, float16, bfloat16], status: unsupported}
    logical_or:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [unsigned, float8, float16, bfloat16], status: unsupported}
    logical_xor:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [unsigned, float8, float16, bfloat16], status: unsupported}
    logit:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, eps 0.0625, eps None, layout, values]}
      - {dtypes: [float32, float64], status: native, classes: [empty, eps 0.0625, eps None, inplace, layout, listed, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: log(x / (1 - x)) loses digits near one half.
        where:
        - {classes: [inplace, layout], inputs: {x: [2^-127, 0.5 .. 1]}, max_ulp: 2^17}
        - {classes: [values], inputs: {x: [2^-149 .. 2^-126, 0.25 .. 1]}, max_ulp: 2^24}
      - dtypes: [float64]
        kind: inaccurate
        reason: log(x / (1 - x)) loses digits near one half.
        where:
        - {classes: [inplace, layout], inputs: {x: [2^-1023]}, max_ulp: 2^43}
        - {classes: [values], inputs: {x: [2^-1074 .. 2^-1022, 0.25 .. 1]}, max_ulp: 2^53}
    logsigmoid:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout], inputs: {x: [2 .. 128]}, max_ulp: 2^30}
        - {classes: [values], inputs: {x: [2 .. 128]}, max_ulp: 2^31}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Subtracts an infinite maximum from itself.
        where:
        - {classes: [values], inputs: {x: [-inf]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout], inputs: {x: [2 .. 1024]}, max_ulp: 2^62}
        - {classes: [values], inputs: {x: [2 .. 1024]}, max_ulp: 2^63}
    logspace:
      support:
      - {dtypes: [float32, float64], status: native, classes: [ordinary, start -2 stop 2 num 41 base 10.0, start 0 stop 8 num 3001 base 1.5, start 1 stop 3 num 1 base 10.0, start 8 stop -6 num 15 base 2.0]}
      - {dtypes: [float8, float16, bfloat16, complex], status: unsupported}
    logsumexp:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, listed, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Subtracts an infinite maximum from itself.
        where:
        - {classes: [infinite]}
    lp_pool1d:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where:
        - {classes: [cancelling, constant, exact, extreme, infinite, layout, masked, offset, outlier], max_ulp: 2^29}
        - {classes: [nan, near one, negative, ordinary, spread], max_ulp: 2^30}
        - {classes: [ordered], max_ulp: 2^27}
        - {classes: [sparse], max_ulp: 2^28}
    margin_ranking_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, margin 0.0, margin 0.375, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: An overflow makes NaN, which its relu turns into 0.
        where:
        - {classes: [values], inputs: {target: [0], x: [-2^128 .. -2^127, 2^127 .. 2^128], y: [-2^128 .. -2^127, 2^127 .. 2^128]}, max_ulp: 2^31}
      - dtypes: [float32]
        kind: nan_lost
        reason: Built on a relu that turns NaN into 0.
        where:
        - {classes: [layout], inputs: {target: [-2^-149, 2^-5 .. 1], x: [0, 2^-4 .. 0.125, 0.5 .. 4, 2^64 .. 2^65], y: [nan]}}
        - {classes: [mixed float16, mixed bfloat16, mixed float64], inputs: {target: [-1, 0, 0.5 .. 1], x: [-1, -2^-126, 0, 2^-126], y: [nan]}}
        - {classes: [values], inputs: {target: [-1 .. -2^-9, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-59, 2^-8 .. 1], x: [-inf, -2^128 .. -2^64, -1024 .. -0.25, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-63, 0.125 .. 1024, 2^23 .. 2^24, 2^127 .. 2^128, inf, nan], y: [-inf, -2^128 .. -2^64, -512 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-5 .. 2^24, 2^64 .. 2^128, inf, nan]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: An overflow makes NaN, which its relu turns into 0.
        where:
        - {classes: [values], inputs: {target: [0], x: [-2^1024 .. -2^1023, 2^1023 .. 2^1024], y: [-2^1024 .. -2^1023, 2^1023 .. 2^1024]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: nan_lost
        reason: Built on a relu that turns NaN into 0.
        where:
        - {classes: [layout], inputs: {target: [-2^-1074, 2^-5 .. 1], x: [0, 2^-4 .. 0.125, 0.5 .. 4, 2^512 .. 2^513], y: [nan]}}
        - {classes: [mixed float16, mixed bfloat16, mixed float32], inputs: {target: [-1, 0, 0.5 .. 1], x: [-1, -2^-1022 .. 2^-1022], y: [nan]}}
        - {classes: [values], inputs: {target: [-1 .. -2^-10, -2^-776 .. 2^-226, 2^-56 .. 2^-55, 2^-7 .. 1], x: [-inf .. -2^402, -128 .. -0.5, -2^-363 .. -2^-364, -2^-1022 .. 2^-512, 2^-104 .. 2^-103, 0.125 .. 4, 64 .. 128, 2^52 .. 2^53, 2^1023 .. inf, nan], y: [-inf .. -2^512, -128 .. -0.5, -2^-84 .. -2^-85, -2^-1022 .. 2^-512, 2^-116 .. 2^-115, 2^-4 .. 256, 2^52 .. 2^53, 2^512 .. inf, nan]}}
    masked_fill:
      support:
      - {dtypes: [bool, signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [broadcast, empty, inplace, layout, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    masked_select:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    matmul:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [extreme, spread], max_ulp: 2^33}
        - {classes: [large], max_ulp: 64}
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [extreme, spread], max_ulp: 2^65}
        - {classes: [large], max_ulp: 128}
    matrix_transpose:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros], refused: [layout]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    matvec:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, float16, bfloat16, complex], status: unsupported}
    max:
      support:
      - {dtypes: [int32, int64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    max_pool1d:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [infinite, masked]}
      - dtypes: [float64]
        kind: inaccurate
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [cancelling], max_ulp: 2^61}
        - {classes: [extreme], max_ulp: 2^63}
    max_pool2d:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16, float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [masked]}
      - dtypes: [float64]
        kind: inaccurate
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [cancelling], max_ulp: 2^61}
    maximum:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, layout, out, trap, values]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16], status: unsupported}
    maxout:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, groups 2, groups 3, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [masked]}
      - dtypes: [float64]
        kind: inaccurate
        reason: The maximum starts from the lowest float32, not from -inf.
        where:
        - {classes: [cancelling], max_ulp: 2^61}
    mean:
      support:
      - {dtypes: [float32, float64, complex], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    median:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    min:
      support:
      - {dtypes: [int32, int64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    minimum:
      support:
      - {dtypes: [int32, int64], status: native, classes: [broadcast, empty, layout, out, trap, values]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16], status: unsupported}
    mish:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout, values], inputs: {x: [-128 .. -2]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout, values], inputs: {x: [-1024 .. -2]}, max_ulp: 2^63}
    mse_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean, reduction sum, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    multi_margin_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, p 1 margin 1.0, p 2 margin 0.375, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Adds the target's own margin and subtracts it again, which cancels.
        where:
        - {classes: [cancelling, extreme, large], max_ulp: 2^31}
        - {classes: [nan], max_ulp: 8}
        - {classes: [negative], max_ulp: 128}
        - {classes: [ordinary], max_ulp: 512}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: Adds the target's own margin and subtracts it again, which cancels.
        where:
        - {classes: [infinite]}
      - dtypes: [float64]
        kind: inaccurate
        reason: Adds the target's own margin and subtracts it again, which cancels.
        where:
        - {classes: [cancelling, exact, extreme, large, masked, nan, negative, ordered, ordinary, outlier, sparse, spread, zeros], max_ulp: 2^63}
        - {classes: [constant, near one, small, subnormal], max_ulp: 2^27}
        - {classes: [infinite, layout], max_ulp: 2^30}
        - {classes: [offset], max_ulp: 2^29}
    multigammaln:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, p 2, p 3, values]}
      - {dtypes: [bool, integer, float8, float16, bfloat16], status: unsupported}
    multilabel_soft_margin_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    multiply:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [int8, int16, unsigned, float8, float16], status: unsupported}
      faults:
      - dtypes: [int64]
        kind: inaccurate
        reason: An operation with a Python scalar goes through float64.
        where:
        - {classes: [scalar], inputs: {x: [-2^63 .. -1, 1 .. 2^63], y: [-2^63 .. -1, 1 .. 2^63]}, max_ulp: 2^65}
      - dtypes: [bfloat16]
        kind: zero_sign
        reason: Computed as a scale and a shift by 0, which loses the sign of zero.
        link: https://github.com/PaddlePaddle/Paddle/pull/60862
        where:
        - {classes: [scalar], inputs: {x: [-2^128 .. -2^35, -128 .. -64, -4 .. -2^-4, -2^-25 .. -2^-133, 0, 2^-133, 2^-30, 2^-4 .. 4, 65536 .. 2^19], y: [-2^128 .. -2^35, -128 .. -64, -4 .. -2^-4, -2^-25 .. -2^-133, 0, 2^-133, 2^-30, 2^-4 .. 4, 65536 .. 2^19]}}
      - dtypes: [float32]
        kind: zero_sign
        reason: Computed as a scale and a shift by 0, which loses the sign of zero.
        link: https://github.com/PaddlePaddle/Paddle/pull/60862
        where:
        - {classes: [scalar], inputs: {x: [-2^128 .. -2^64, -256 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149, 2^-30, 2^-4 .. 4, 65536 .. 2^19], y: [-2^128 .. -2^64, -256 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149, 2^-30, 2^-4 .. 4, 65536 .. 2^19]}}
      - dtypes: [float64]
        kind: zero_sign
        reason: Computed as a scale and a shift by 0, which loses the sign of zero.
        link: https://github.com/PaddlePaddle/Paddle/pull/60862
        where:
        - {classes: [scalar], inputs: {x: [-2^1024 .. -2^512, -2^127 .. -2^102, -2^23 .. -2^22, -128 .. -64, -4 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-996, 2^-30, 2^-4 .. 4, 65536 .. 2^19, 2^996 .. 2^997], y: [-2^1024 .. -2^512, -2^127 .. -2^102, -2^23 .. -2^22, -128 .. -64, -4 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-996, 2^-30, 2^-4 .. 4, 65536 .. 2^19, 2^996 .. 2^997]}}
    nan_to_num:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, for_nan 0.0 posinf None neginf None, for_nan 1.5 posinf 96.0 neginf -3.0, inplace, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    nanmean:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    nanmedian:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    nanquantile:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 q 0.375, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    nansum:
      support:
      - {dtypes: [float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    negative:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16, bfloat16, float32, float64]
        kind: zero_sign
        reason: Computed as a scale and a shift by 0, which loses the sign of zero.
        link: https://github.com/PaddlePaddle/Paddle/pull/60862
        where:
        - {classes: [inplace, layout, values], inputs: {x: [0]}}
      - dtypes: [complex]
        kind: nan_made
        reason: Computed as a complex scale and shift, which spreads an infinity to the other part.
        where:
        - {classes: [inplace, layout, values], inputs: {x: [inf, nan]}}
    nextafter:
      support:
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    nll_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean ignore_index -100, reduction mean ignore_index 1, reduction none ignore_index -100, reduction sum ignore_index 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: crash
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
      - dtypes: [float32, float64]
        kind: exception
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
      - dtypes: [float32, float64]
        kind: inaccurate
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
      - dtypes: [float32, float64]
        kind: input_modified
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
      - dtypes: [float32, float64]
        kind: nan_made
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
      - dtypes: [float32, float64]
        kind: timeout
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: With a reduction, each ignored target writes a zero past the end of the result. What follows is chance.
        intermittent: true
    nonzero:
      support:
      - {dtypes: [bool, int16, int32, int64], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, unsigned, float8, float16], status: unsupported}
    normalize:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 eps 6.103515625e-05, axis 0 eps 6.103515625e-05, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    not_equal:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [wide scalar], inputs: {x: [0, inf], y: [2^-30, 65536 .. 2^19]}, max_ulp: 1}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [-2^-64 .. -2^-127, 0, 2^-133 .. 2^-54], y: [-2^-64 .. -2^-126, 0, 2^-133 .. 2^-54]}, max_ulp: 1}
        - {classes: [layout], inputs: {x: [-2^-51 .. -2^-126, 0, 2^-110 .. 2^-55], y: [-2^-70 .. -2^-133, 2^-127 .. 2^-65]}, max_ulp: 1}
        - {classes: [mixed float32], inputs: {x: [2^-64], y: [2^-126]}, max_ulp: 1}
        - {classes: [mixed float64], inputs: {x: [2^-68 .. 2^-64], y: [2^-1022, 2^-104 .. 2^-103]}, max_ulp: 1}
        - {classes: [out], inputs: {x: [-2^-51 .. -2^-110, 2^-110 .. 2^-55], y: [-2^-70 .. -2^-118, 2^-117 .. 2^-65]}, max_ulp: 1}
        - {classes: [scalar], inputs: {x: [-2^-64 .. -2^-126, 2^-126 .. 2^-54], y: [0]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-2^-43 .. -2^-133, 0, 2^-133 .. 2^-45], y: [-2^-43 .. -2^-133, 0, 2^-133 .. 2^-45]}, max_ulp: 1}
      - dtypes: [float32]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [-2^-118 .. -2^-126, 0, 2^-149 .. 2^-64], y: [-2^-126, 0, 2^-149 .. 2^-64]}, max_ulp: 1}
        - {classes: [mixed bfloat16], inputs: {x: [2^-64], y: [2^-126]}, max_ulp: 1}
        - {classes: [mixed float64], inputs: {x: [2^-64], y: [2^-1022]}, max_ulp: 1}
        - {classes: [scalar], inputs: {x: [-2^-126, 2^-126 .. 2^-64], y: [0]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-2^-49 .. -2^-149, 0, 2^-149 .. 2^-28], y: [-2^-50 .. -2^-149, 0, 2^-149 .. 2^-29]}, max_ulp: 1}
      - dtypes: [float64]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [-2^-62 .. -2^-208, -2^-446 .. 2^-277, 2^-116 .. 2^-68, 0.5 .. 2], y: [-2^-62 .. -2^-130, -2^-446 .. 2^-277, 2^-112 .. 2^-68, 0.5 .. 2]}, max_ulp: 1}
        - {classes: [layout], inputs: {x: [-2^-301 .. 2^-694, 2^-83 .. 2^-82], y: [-2^-92 .. -2^-119, -2^-835 .. 2^-89]}, max_ulp: 1}
        - {classes: [mixed bfloat16], inputs: {x: [2^-512, 2^-68], y: [2^-126 .. 2^-74]}, max_ulp: 1}
        - {classes: [mixed float32], inputs: {x: [2^-512], y: [2^-126]}, max_ulp: 1}
        - {classes: [out], inputs: {x: [-2^-301 .. -2^-725, 2^-695 .. 2^-694, 2^-83 .. 2^-82], y: [-2^-92 .. -2^-119, -2^-835 .. 2^-830, 2^-286 .. 2^-89]}, max_ulp: 1}
        - {classes: [scalar], inputs: {x: [-2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^-68, 0.5 .. 2], y: [0 .. 2^-996, 1]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-8 .. -2^-6, -2^-55 .. 2^-50, 2^-21 .. 2^-18, 2^-8 .. 4], y: [-8 .. -2^-6, -2^-58 .. 2^-58, 2^-20 .. 2^-18, 2^-8 .. 4]}, max_ulp: 1}
      - dtypes: [complex64]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [0, 2^-126 .. 2^-125, 1], y: [0, 2^-126 .. 2^-125, 1]}, max_ulp: 1}
        - {classes: [layout, out], inputs: {x: [1], y: [1]}, max_ulp: 1}
        - {classes: [mixed bool], inputs: {x: [2^-126 .. 2^-125], y: [0]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [0, 2^-126 .. 2^-125, 2^-25 .. 2^-24, 2^-8 .. 2^-7, 0.25 .. 1, 8 .. 16], y: [0, 2^-126 .. 2^-125, 2^-25 .. 2^-24, 2^-8 .. 2^-7, 0.25 .. 1, 8 .. 16]}, max_ulp: 1}
      - dtypes: [complex128]
        kind: inaccurate
        reason: Values within about 1e-15 of each other count as equal.
        where:
        - {classes: [broadcast], inputs: {x: [0 .. 2^-1021, 1], y: [0 .. 2^-1021, 1]}, max_ulp: 1}
        - {classes: [layout, out], inputs: {x: [1], y: [1]}, max_ulp: 1}
        - {classes: [mixed bool], inputs: {x: [2^-1022 .. 2^-1021], y: [0]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [0 .. 2^-1021, 2^-25 .. 64], y: [0 .. 2^-1021, 2^-25 .. 64]}, max_ulp: 1}
    one_hot:
      support:
      - {dtypes: [int32, int64], status: native, classes: [classes 5, constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [int8, int16, unsigned], status: unsupported}
    outer:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16], status: unsupported}
    pad:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, large, layout, mode constant, mode edge, mode reflect, mode wrap, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, mode constant, mode edge, mode reflect, mode wrap, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    pixel_shuffle:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, float16, bfloat16], status: unsupported}
    poisson_nll_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: exp(x) is taken before a float32 x is promoted.
        where:
        - {classes: [mixed float64], inputs: {target: [0 .. 2^-512, 2^-129 .. 2^-103, 2^-5 .. 8, 512 .. 1024], x: [-4 .. -2^-5, 2^-38 .. 2^-37, 2^-4 .. 64]}, max_ulp: 2^35}
        - {classes: [values], inputs: {target: [2^-127 .. 2^-117], x: [-16384 .. -64]}, max_ulp: 2^17}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: exp(x) is taken before a float32 x is promoted.
        where:
        - {classes: [mixed float64], inputs: {target: [2^-74 .. 2^-73, 1 .. 8, 256 .. 512], x: [64 .. 1024]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: exp(x) is taken before a float32 x is promoted.
        where:
        - {classes: [layout], inputs: {target: [0], x: [-2^122 .. -2^121, -16384]}, max_ulp: 2^51}
        - {classes: [values], inputs: {target: [0], x: [-2^1024 .. -2^65]}, max_ulp: 2^51}
    polar:
      support:
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, values]}
    positive:
      support:
      - {dtypes: [signed, uint8, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [empty, layout, values], refused: [layout]}
    pow:
      support:
      - {dtypes: [int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values]}
      - {dtypes: [bfloat16], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed float16, mixed float32, mixed float64], refused: [scalar]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [int8, int16, unsigned, float8, float16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, values], inputs: {x: [-2^31 .. -2, 2 .. 2^31], y: [2 .. 2^31]}, max_ulp: 2^33}
        - {classes: [layout, out], inputs: {x: [-2^27 .. -2, 4 .. 2^28], y: [2 .. 2^31]}, max_ulp: 2^33}
        - {classes: [scalar], inputs: {x: [-2^31 .. -1, 2 .. 2^31], y: [2 .. 2^31]}, max_ulp: 2^33}
      - dtypes: [int32]
        kind: timeout
        reason: Never returns for some scalar exponents of an integer.
        where:
        - {classes: [scalar, wide scalar]}
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [broadcast, scalar, values], inputs: {x: [-2^63 .. -1, 2 .. 2^63], y: [1 .. 2^63]}, max_ulp: 2^65}
        - {classes: [layout], inputs: {x: [-2^56 .. -2^31, -512 .. -8, 2 .. 2^63], y: [1 .. 2^63]}, max_ulp: 2^65}
        - {classes: [out], inputs: {x: [-2^56 .. -2^31, -512 .. -8, 2 .. 4, 256 .. 2^63], y: [1, 8 .. 2^63]}, max_ulp: 2^65}
      - dtypes: [int64]
        kind: timeout
        reason: Never returns for some scalar exponents of an integer.
        where:
        - {classes: [scalar]}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: A scalar exponent goes to a shortcut that differs at zero and infinity.
        where:
        - {classes: [scalar], inputs: {x: [-inf, 0], y: [-4 .. -1, 2 .. 4]}}
      - dtypes: [float32, float64]
        kind: zero_sign
        reason: A scalar exponent goes to a shortcut that differs at zero and infinity.
        where:
        - {classes: [scalar], inputs: {x: [-inf, 0], y: [-4 .. -1, 2 .. 4]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where:
        - {classes: [scalar], inputs: {x: [0 .. 2^-277, 2^-69 .. 2^-68, 2^-17 .. 2^-9, 2^-4 .. 4, 64 .. 65536, 2^52 .. 2^53, 2^173 .. 2^174, 2^512 .. 2^1024], y: [2^-997 .. 2^-996, 2^-4 .. 0.125]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: nan_lost
        reason: A constant or scalar is held as float32.
        where:
        - {classes: [scalar], inputs: {x: [-2^1024 .. -2^512, -2^127 .. -2^102, -2^23 .. -2^22, -128 .. -64, -4 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. -2^-1074, nan], y: [2^-997 .. 2^-996]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: A scalar exponent goes to a shortcut that differs at zero and infinity.
        where:
        - {classes: [scalar], inputs: {x: [-inf, 0, inf], y: [-4 .. -1, 2^-997 .. 2^-996, 2 .. 4]}}
        - {classes: [values], inputs: {x: [2^1023 .. 2^1024], y: [0.5 .. 1]}}
    prelu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8, float16, bfloat16], status: unsupported}
    prod:
      support:
      - {dtypes: [int32, int64], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    quantile:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 q 0.375, axis -1 q 1.0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    rad2deg:
      support:
      - {dtypes: [bool, signed, uint8, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [bool, int8, int16, uint8]
        kind: wrong_dtype
        reason: The input is not promoted to a float.
        where:
        - {classes: [empty, layout, values]}
    real:
      support:
      - {dtypes: [complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64], status: unsupported}
    reciprocal:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, trap, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    relu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [integer, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: NaN gives 0.
        link: https://github.com/PaddlePaddle/Paddle/issues/79351
        where:
        - {classes: [values], inputs: {x: [nan]}}
    relu6:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [integer, float8, float16, bfloat16], status: unsupported}
    remainder:
      support:
      - {dtypes: [int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32, int64]
        kind: crash
        reason: The lowest integer over -1 kills the process.
        where:
        - {classes: [trap]}
    rms_norm:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: unsupported}
    roll:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    round:
      support:
      - {dtypes: [int32, int64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, listed, out, values]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    round_decimals:
      support:
      - {dtypes: [float32, float64], status: native, classes: [decimals -1, decimals 2, empty, inplace, layout, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    rrelu:
      support:
      - {dtypes: [float16, float32, float64], status: native, classes: [empty, layout, lower 0.125 upper 0.3125, values]}
      - {dtypes: [float8, bfloat16], status: unsupported}
    rsqrt:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16, complex], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 128]}, max_ulp: 2^27}
      - dtypes: [int8]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1]}}
      - dtypes: [signed, uint8]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0]}}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 32768]}, max_ulp: 2^28}
      - dtypes: [int16]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1]}}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 2^31]}, max_ulp: 2^28}
      - dtypes: [int32]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1]}}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 2^63]}, max_ulp: 2^29}
      - dtypes: [int64]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1]}}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [1 .. 256]}, max_ulp: 2^27}
    scatter_add:
      support:
      - {dtypes: [int16, int32, int64, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, uint16, uint32, uint64, float8, float16, bfloat16, complex], status: unsupported}
    scatter_max:
      support:
      - {dtypes: [int16, int32, int64, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
    searchsorted:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, side left, side right, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, side left, side right, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: inaccurate
        reason: -inf is placed after every edge.
        where:
        - {classes: [infinite, masked], max_ulp: 8}
    selu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [layout], inputs: {x: [-2^-5 .. -2^-7]}, max_ulp: 64}
        - {classes: [values], inputs: {x: [-0.25 .. -2^-126]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: Uses exp(x) - 1 for expm1, so small results vanish.
        where:
        - {classes: [layout], inputs: {x: [-2^1024 .. -2^329, -2^122 .. -2^121, -2^23 .. -2^-7, -2^-55 .. -2^-71, -2^-194 .. 2^-512, 2^-152 .. 2^-39, 2^-13 .. 2^53, 2^114 .. 2^193, 2^512 .. 2^1024]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-inf .. 2^1024]}, max_ulp: 2^63}
    sigmoid:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 2^31}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768]}, max_ulp: 2^31}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^31}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^31}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256]}, max_ulp: 2^27}
      - dtypes: [complex128]
        kind: inaccurate
        reason: complex128 is computed in float32.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [2^-29 .. 128]}, max_ulp: 2^39}
        - {classes: [values], inputs: {x: [2^-31 .. 256]}, max_ulp: 2^42}
      - dtypes: [complex128]
        kind: nan_made
        reason: complex128 is computed in float32.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [64 .. 128, 2^513 .. 2^514]}}
        - {classes: [values], inputs: {x: [64 .. 256, 2^513 .. 2^514]}}
    sign:
      support:
      - {dtypes: [signed, uint8, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    signbit:
      support:
      - {dtypes: [signed, uint8, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    silu:
      support:
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [complex128]
        kind: inaccurate
        reason: complex128 is computed in float32.
        where:
        - {classes: [inplace, layout], inputs: {x: [2^-29 .. 128]}, max_ulp: 2^37}
        - {classes: [values], inputs: {x: [2^-31 .. 256]}, max_ulp: 2^42}
      - dtypes: [complex128]
        kind: nan_made
        reason: complex128 is computed in float32.
        where:
        - {classes: [inplace, layout], inputs: {x: [64 .. 128, 2^513 .. 2^514]}}
        - {classes: [values], inputs: {x: [64 .. 256, 2^513 .. 2^514]}}
    sin:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 2^32}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768]}, max_ulp: 2^32}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^32}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256]}, max_ulp: 2^32}
    sinc:
      support:
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, integer, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace], inputs: {x: [-2^65 .. -2^64, -512 .. -0.5, 0.5 .. 1024, 2^23 .. 2^24, 2^60 .. 2^71]}, max_ulp: 2^30}
        - {classes: [layout], inputs: {x: [-2^128 .. -2^64, -512 .. -0.5, 0.5 .. 1024, 2^23 .. 2^24, 2^60 .. 2^128, inf]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [-inf, -2^128 .. -0.5, 0.5 .. 2^128, inf]}, max_ulp: 2^31}
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: NaN gives 1.
        where:
        - {classes: [values], inputs: {x: [nan]}}
      - dtypes: [float32]
        kind: nan_made
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace], inputs: {x: [-2^128 .. -2^127, 2^127 .. 2^128]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace], inputs: {x: [-2^513 .. -2^329, -2^122 .. -2^121, -2^23 .. -64, -4 .. -0.5, 0.5 .. 4, 128 .. 2^53, 2^114 .. 2^193, 2^512 .. 2^970]}, max_ulp: 2^63}
        - {classes: [layout], inputs: {x: [-2^1024 .. -2^329, -2^122 .. -2^121, -2^23 .. -64, -4 .. -0.5, 0.5 .. 4, 128 .. 2^53, 2^114 .. 2^193, 2^512 .. inf]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-inf .. -0.5, 0.5 .. inf]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: nan_made
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace], inputs: {x: [-2^1024 .. -2^1023, 2^1023 .. 2^1024]}}
    sinh:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 2^32}
      - dtypes: [int8]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-16 .. -1, 0, 1 .. 64]}, max_ulp: 2^32}
      - dtypes: [int16]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -64, 128 .. 32768]}}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-64 .. -1, 0, 1 .. 128]}, max_ulp: 2^32}
      - dtypes: [int32]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -64, 64 .. 2^31]}}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 16]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -64, 128 .. 2^63]}}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 128]}, max_ulp: 2^31}
      - dtypes: [uint8]
        kind: wrong_infinity
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [64 .. 256]}}
    smooth_l1_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [beta 0.375, beta 1.0, empty, layout, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    soft_margin_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: log(1 + exp(-x y)) overflows, and loses small results.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -0.125, 0.125 .. 1], x: [-128 .. -2, 2 .. 128]}, max_ulp: 2^30}
        - {classes: [values], inputs: {target: [-1 .. -2^-7, -2^-30 .. -2^-126, 2^-126 .. 2^-36, 2^-15 .. 1], x: [-2^128 .. -2^36, -1024 .. -2, 2 .. 2^17, 2^42 .. 2^128]}, max_ulp: 2^31}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: log(1 + exp(-x y)) overflows, and loses small results.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -2^-5, 0.5 .. 1], x: [-2^128 .. -2^127, 256 .. 512, 2^60 .. 2^128]}}
        - {classes: [values], inputs: {target: [-1 .. -2^-114, 2^-109 .. 1], x: [-2^128 .. -64, 64 .. 2^128]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: log(1 + exp(-x y)) overflows, and loses small results.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -0.125, 0.5 .. 1], x: [-1024 .. -2, 2 .. 8]}, max_ulp: 2^63}
        - {classes: [values], inputs: {target: [-1 .. -2^-7, -2^-57 .. -2^-58, -2^-136, -2^-863 .. 2^-1022, 2^-7 .. 1], x: [-2^1024 .. -2^866, -2^143, -2^66 .. -2^65, -1024 .. -2, 2 .. 4096, 2^1023 .. 2^1024]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: log(1 + exp(-x y)) overflows, and loses small results.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -0.125, -2^-122 .. -2^-123, -2^-907 .. -2^-908, 2^-4 .. 1], x: [-2^1024 .. -2^1023, -16384, 32768 .. 2^51, 2^127 .. 2^193, 2^512 .. 2^1024]}}
        - {classes: [values], inputs: {target: [-1 .. -2^-13, -2^-31 .. 1], x: [-2^1024 .. -1024, 512 .. 2^1024]}}
    softmax:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, listed, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [cancelling, extreme, large, layout, listed, masked, ordered, outlier, spread], max_ulp: 2^29}
        - {classes: [infinite], max_ulp: 1}
      - dtypes: [float32]
        kind: nan_lost
        reason: The floor on the logits swallows NaN.
        where:
        - {classes: [nan]}
      - dtypes: [float64]
        kind: inaccurate
        reason: Logits are floored at 64 below the greatest, so a masked one keeps some weight.
        link: https://github.com/PaddlePaddle/Paddle/issues/69859
        where:
        - {classes: [cancelling, extreme, large, listed, masked, spread], max_ulp: 2^63}
        - {classes: [layout, outlier], max_ulp: 2^58}
        - {classes: [ordered], max_ulp: 2^61}
    softplus:
      support:
      - {dtypes: [float32, float64], status: native, classes: [beta 1.0, beta 2.0, empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout], inputs: {x: [-128 .. -2]}, max_ulp: 2^30}
        - {classes: [values], inputs: {x: [-128 .. -1]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: Uses log(1 + x) for log1p, so small results vanish.
        where:
        - {classes: [layout], inputs: {x: [-1024 .. -2]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-1024 .. -1, 2 .. 4]}, max_ulp: 2^63}
    softshrink:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, lambd 0.5, lambd 3.0, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Multiplies by a mask, so an infinity gives NaN.
        where:
        - {classes: [layout], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
    softsign:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    sort:
      support:
      - {dtypes: [int16, int32, int64, uint8], status: native, classes: [axis -1 descending False, axis -1 descending True, axis 0 descending False, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1 descending False, axis -1 descending True, axis 0 descending False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, uint16, uint32, uint64, float8], status: unsupported}
    sqrt:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 128]}, max_ulp: 2^31}
      - dtypes: [int8]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1]}}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 32768]}, max_ulp: 2^31}
      - dtypes: [int16]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1]}}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 2^31]}, max_ulp: 2^31}
      - dtypes: [int32]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1]}}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 2^63]}, max_ulp: 2^31}
      - dtypes: [int64]
        kind: nan_lost
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1]}}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256]}, max_ulp: 2^31}
      - dtypes: [float32]
        kind: nan_lost
        reason: The vector kernel is NaN at infinity, and wrong for subnormals and -0.
        where:
        - {classes: [values], inputs: {x: [-2^-126 .. -2^-148]}}
      - dtypes: [float32]
        kind: nan_made
        reason: The vector kernel is NaN at infinity, and wrong for subnormals and -0.
        where:
        - {classes: [inplace, layout, out, values], inputs: {x: [inf]}}
      - dtypes: [float32]
        kind: zero_sign
        reason: The vector kernel is NaN at infinity, and wrong for subnormals and -0.
        where:
        - {classes: [values], inputs: {x: [0]}}
    square:
      support:
      - {dtypes: [int32, int64, float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    stanh:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, scale_a 0.671875 scale_b 1.71875, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    std:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0, axis None correction 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [complex], status: native, classes: [axis -1 correction 0, axis 0 correction 0, axis None correction 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros], refused: [axis -1 correction 1]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: nan_made
        reason: NaN where an intermediate overflows.
        where:
        - {classes: [cancelling, extreme, large]}
      - dtypes: [complex]
        kind: wrong_dtype
        reason: A complex input gives a complex result.
        where:
        - {classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    subtract:
      support:
      - {dtypes: [int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [int8, unsigned, float8, float16], status: unsupported}
      faults:
      - dtypes: [int64]
        kind: inaccurate
        reason: An operation with a Python scalar goes through float64.
        where:
        - {classes: [scalar], inputs: {x: [-2^63 .. -1, 0, 1 .. 2^63], y: [-2^63 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^65}
      - dtypes: [complex]
        kind: nan_made
        reason: Computed as a complex scale and shift, which spreads an infinity to the other part.
        where:
        - {classes: [scalar], inputs: {x: [-4 .. -2, 0.5 .. 2, inf, nan], y: [-4 .. -2, 0.5 .. 2, inf, nan]}}
    sum:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    swiglu:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values], refused: [mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: nan_made
        reason: Multiplies x by y first, and overflows.
        where:
        - {classes: [layout], inputs: {x: [-2^128 .. -2^127], y: [1 .. 2]}}
        - {classes: [values], inputs: {x: [-2^128 .. -64], y: [-2^128 .. -2^23, -1024 .. -2, 1 .. 2^128]}}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: Multiplies x by y first, and overflows.
        where:
        - {classes: [values], inputs: {x: [-128 .. -1, 1 .. 2], y: [-2^128 .. -2^126, 2^127 .. 2^128]}}
      - dtypes: [float64]
        kind: nan_made
        reason: Multiplies x by y first, and overflows.
        where:
        - {classes: [layout], inputs: {x: [-2^1024 .. -2^1023], y: [1 .. 2]}}
        - {classes: [values], inputs: {x: [-2^1024 .. -2^149, -65536 .. -32768], y: [-2^1024 .. -2^288, -2^106, -128 .. -64, -4 .. -2, 1 .. 4, 64 .. 128, 2^31 .. 2^53, 2^137 .. 2^1024]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Multiplies x by y first, and overflows.
        where:
        - {classes: [values], inputs: {x: [-512 .. -2, 1 .. 2], y: [-2^1024 .. -2^1023, 2^1023 .. 2^1024]}}
    take:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16], status: unsupported}
    take_along_axis:
      support:
      - {dtypes: [int16, int32, int64, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, uint16, uint32, uint64, float8, float16, bfloat16, complex], status: unsupported}
    tan:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
    tanh:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-128 .. -1, 0, 1 .. 128]}, max_ulp: 2^32}
      - dtypes: [int16]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-32768 .. -1, 0, 1 .. 32768]}, max_ulp: 2^32}
      - dtypes: [int32]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^31 .. -1, 0, 1 .. 2^31]}, max_ulp: 2^32}
      - dtypes: [int64]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [-2^56 .. -1, 0, 1 .. 2^63]}, max_ulp: 2^32}
      - dtypes: [uint8]
        kind: inaccurate
        reason: With an integer input, out= is left unwritten.
        where:
        - {classes: [out], inputs: {x: [0, 1 .. 256]}, max_ulp: 2^31}
    tanhshrink:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, integer, float8, float16, bfloat16, complex], status: unsupported}
    threshold:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, inplace, layout, threshold 1.0 value 0.0, threshold 3.0 value 20.0, values]}
      - {dtypes: [integer, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: Multiplies by a mask, so an infinity gives NaN.
        where:
        - {classes: [values], inputs: {x: [-inf]}}
    tile:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8, bfloat16], status: unsupported}
    topk:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, k 1 axis -1 largest False, k 16 axis 0 largest True, k 3 axis -1 largest True, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, k 1 axis -1 largest False, k 16 axis 0 largest True, k 3 axis -1 largest True, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16], status: unsupported}
    trace:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The sum or the count is kept in float16.
        where:
        - {classes: [extreme], max_ulp: 8}
        - {classes: [sparse], max_ulp: 2}
    trapezoid:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    tril:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [constant, extreme, inplace, k -1, k 0, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, inplace, k -1, k 0, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16], status: unsupported}
    triplet_margin_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, margin 1.0, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: An infinite loss is clipped to the greatest float32.
        where:
        - {classes: [infinite, masked]}
    triu:
      support:
      - {dtypes: [bool, int32, int64], status: native, classes: [constant, extreme, inplace, k 0, k 1, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, inplace, k 0, k 1, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, bfloat16], status: unsupported}
    trunc:
      support:
      - {dtypes: [int32, int64, float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int64]
        kind: inaccurate
        reason: Integers pass through floating point.
        where:
        - {classes: [inplace, layout], inputs: {x: [-2^56 .. -2^53, 2^53 .. 2^63]}, max_ulp: 2^65}
        - {classes: [values], inputs: {x: [-2^63 .. -2^53, 2^53 .. 2^63]}, max_ulp: 2^65}
    trunc_divide:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, listed, out, trap, values]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, trap, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, listed, out, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [int32, int64]
        kind: crash
        reason: The lowest integer over -1 kills the process.
        where:
        - {classes: [trap]}
    unique_values:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32, int64, float32, float64]
        kind: wrong_shape
        reason: An empty input keeps its shape.
        where:
        - {classes: [empty]}
    vander:
      support:
      - {dtypes: [int32, int64], status: native, classes: [columns 4, columns 7, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, columns 4, columns 7, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
    var:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0, axis None correction 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [complex], status: native, classes: [axis -1 correction 0, axis 0 correction 0, axis None correction 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros], refused: [axis -1 correction 1]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [complex]
        kind: wrong_dtype
        reason: A complex input gives a complex result.
        where:
        - {classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    vecdot:
      support:
      - {dtypes: [int32, int64], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: wrong_dtype
        reason: int32 gives int64.
        where:
        - {classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
    vector_norm:
      support:
      - {dtypes: [float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, order 1 axis -1, order 2 axis -1, order 2 axis 0, order inf axis -1, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64, complex]
        kind: nan_lost
        reason: The maximum skips NaN.
        where:
        - {classes: [nan]}
    view_as_real:
      support:
      - {dtypes: [complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    where:
      support:
      - {dtypes: [bool, int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int32], status: native, classes: [broadcast, empty, inplace, layout, out, values, wide scalar], refused: [scalar]}
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed float16, mixed bfloat16, mixed float32, mixed float64], refused: [scalar]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [int8, int16, unsigned, float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: A constant or scalar is held as float32.
        where:
        - {classes: [scalar], inputs: {condition: [0, 1], x: [-2^1024 .. -2^1023, -2^127 .. -2^102, -2^23 .. -2^22, -128 .. -64, -4 .. -0.125, -2^-1074 .. 2^-996, 2^-278 .. 2^-277, 2^-4 .. 4, 32768 .. 65536, 2^1023 .. inf, nan], y: [-inf, -2^513 .. -2^512, -128 .. -64, -4 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-512, 2^-69 .. 2^-68, 2^-17 .. 2^-9, 2^-4 .. 4, 64 .. 1024, 2^52 .. 2^53, 2^173 .. 2^174, 2^512 .. 2^1024, nan]}, max_ulp: 2^58}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: A Python scalar is held as float32.
        where:
        - {classes: [scalar], inputs: {condition: [0, 1], x: [-2^1024 .. -2^1023, -2^127 .. -2^102, -2^23 .. -2^22, -128 .. -64, -4 .. -0.125, -2^-1074 .. 2^-1022, 2^-278 .. 2^-277, 2^-4 .. 4, 32768 .. 65536, 2^996 .. inf, nan], y: [-inf, -2^513 .. -2^512, -128 .. -64, -4 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 0, 2^-512, 2^-69 .. 2^-68, 2^-17 .. 2^-9, 0.125 .. 4, 64 .. 1024, 2^52 .. 2^53, 2^173 .. 2^174, 2^512 .. 2^1024, nan]}}
  torch:cpu:
    abs:
      support:
      - {dtypes: [signed, uint8, float8, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [complex], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [bool, uint16, uint32, uint64], status: unsupported}
      faults:
      - dtypes: [float8]
        kind: zero_sign
        reason: float8 abs keeps the sign of -0.
        where:
        - {classes: [values], inputs: {x: [0]}}
    acos:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [complex128]
        kind: inaccurate
        platform_dependent: true
        reason: The real part is lost near 1.
        where:
        - {classes: [inplace, layout, out, values], inputs: {x: [1]}, max_ulp: 2^62}
    acosh:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    adaptive_avg_pool1d:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    adaptive_max_pool1d:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    add:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: nan_made
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where:
        - {classes: [wide scalar], inputs: {x: [-inf], y: [65536 .. 2^19]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where:
        - {classes: [wide scalar], inputs: {x: [-65536 .. -16], y: [65536]}}
      - dtypes: [complex64]
        kind: nan_made
        reason: Complex y is multiplied by 1 or -1, which spreads an infinity or NaN to its other part.
        where:
        - {classes: [broadcast], inputs: {x: [0, 2^-126 .. 2^-125, 2^-30 .. 128, 2^65 .. 2^66, inf, nan], y: [inf, nan]}}
        - {classes: [inplace, out], inputs: {x: [0.5 .. 8, 2^65 .. 2^66, inf], y: [inf, nan]}}
        - {classes: [layout], inputs: {x: [0.25 .. 8, 2^65 .. 2^66, inf], y: [inf, nan]}}
        - {classes: [mixed bfloat16, mixed float32], inputs: {x: [-4 .. -1, 0, 2^-126 .. 2^-125, 1, 2^64 .. 2^65], y: [-inf, nan]}}
        - {classes: [mixed bool], inputs: {x: [0, 1], y: [nan]}}
        - {classes: [mixed complex128], inputs: {x: [2^-126 .. 2^-125, 1], y: [nan]}}
        - {classes: [mixed float16], inputs: {x: [-4 .. -1, 0, 2^-126 .. 2^-125, 2^-14, 1, 256 .. 512], y: [-inf, nan]}}
        - {classes: [mixed float64], inputs: {x: [-4 .. -1, 0 .. 2^-1022, 2^-126 .. 2^-125, 1, 2^512 .. 2^513], y: [-inf, nan]}}
        - {classes: [mixed int16], inputs: {x: [-1, 2, 64 .. 256], y: [nan]}}
        - {classes: [mixed int32], inputs: {x: [2 .. 4, 256 .. 65536], y: [nan]}}
        - {classes: [mixed int64], inputs: {x: [-2^63, -8 .. -4, 2^24 .. 2^32], y: [nan]}}
        - {classes: [mixed int8], inputs: {x: [-128 .. -64, -1, 1 .. 8], y: [nan]}}
        - {classes: [mixed uint8], inputs: {x: [1 .. 128], y: [nan]}}
        - {classes: [values], inputs: {x: [0, 2^-126 .. 2^-125, 2^-31 .. 2^-14, 2^-4 .. 128, 2^65 .. 2^66, inf, nan], y: [inf, nan]}}
      - dtypes: [complex128]
        kind: nan_made
        reason: Complex y is multiplied by 1 or -1, which spreads an infinity or NaN to its other part.
        where:
        - {classes: [broadcast], inputs: {x: [0 .. 2^-1021, 2^-30 .. 128, 2^513 .. 2^514, inf, nan], y: [inf, nan]}}
        - {classes: [inplace, out], inputs: {x: [0.5 .. 8, 2^513 .. 2^514, inf], y: [inf, nan]}}
        - {classes: [layout], inputs: {x: [0.25 .. 8, 2^513 .. 2^514, inf], y: [inf, nan]}}
        - {classes: [mixed bfloat16, mixed float32], inputs: {x: [-4 .. -1, 0 .. 2^-1021, 2^-126, 1, 2^64 .. 2^65], y: [-inf, nan]}}
        - {classes: [mixed bool], inputs: {x: [0, 1], y: [nan]}}
        - {classes: [mixed complex64], inputs: {x: [2^-1022 .. 2^-1021, 1], y: [nan]}}
        - {classes: [mixed float16], inputs: {x: [-4 .. -1, 0 .. 2^-1021, 2^-14, 1, 256 .. 512], y: [-inf, nan]}}
        - {classes: [mixed float64], inputs: {x: [-4 .. -1, 0 .. 2^-1021, 1, 2^512 .. 2^513], y: [-inf, nan]}}
        - {classes: [mixed int16], inputs: {x: [-1, 2, 64 .. 256], y: [nan]}}
        - {classes: [mixed int32], inputs: {x: [2 .. 4, 256 .. 65536], y: [nan]}}
        - {classes: [mixed int64], inputs: {x: [-2^63, -8 .. -4, 2^24 .. 2^32], y: [nan]}}
        - {classes: [mixed int8], inputs: {x: [-128 .. -64, -1, 1 .. 8], y: [nan]}}
        - {classes: [mixed uint8], inputs: {x: [1 .. 128], y: [nan]}}
        - {classes: [values], inputs: {x: [0 .. 2^-1021, 2^-31 .. 2^-14, 2^-4 .. 128, 2^513 .. 2^514, inf, nan], y: [inf, nan]}}
    addcdiv:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, value 1, value 3, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, value 1, value 3, values, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [float8], status: unsupported}
    addcmul:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, value 1, value 3, values, mixed signed, mixed uint8]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, value 1, value 3, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, value 1, value 3, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    addmm:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [alpha 2 beta 3, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [alpha 2 beta 3, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    all:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    angle:
      support:
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    any:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    arange:
      support:
      - {dtypes: [int8], status: native, classes: [ordinary, start 0 stop 100 step 1, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int16], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int32], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [int64], status: native, classes: [ordinary, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 16777217 stop 16777317 step 3, start 5 stop 5 step 1, start 9007199254740993 stop 9007199254741000 step 1, start 96 stop 3 step -7]}
      - {dtypes: [uint8], status: native, classes: [ordinary, start 0 stop 100 step 1, start 5 stop 5 step 1]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [ordinary, start -2.5 stop 40 step 0.375, start 0 stop 100 step 1, start 0 stop 5000 step 1, start 0.5 stop 600 step 0.10000000149011612, start 5 stop 5 step 1, start 96 stop 3 step -7]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    argmax:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, uint16, uint32, uint64, float8], status: unsupported}
    argmin:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [bool, uint16, uint32, uint64, float8], status: unsupported}
    argsort:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    asin:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    asinh:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    astype:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [to bfloat16, to bool, to complex128, to complex64, to float16, to float32, to float64, to float8_e4m3fn, to float8_e5m2, to int16, to int32, to int64, to int8, to uint16, to uint32, to uint64, to uint8]}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Rounds twice, by way of float32.
        where:
        - {classes: [to bfloat16], inputs: {x: [-2^31 .. -2^26, 2^26 .. 2^31]}, max_ulp: 1}
      - dtypes: [int64]
        kind: inaccurate
        reason: Rounds twice, by way of float32.
        where:
        - {classes: [to bfloat16], inputs: {x: [-2^63 .. -2^26, 2^26 .. 2^63]}, max_ulp: 1}
      - dtypes: [uint32]
        kind: inaccurate
        reason: Rounds twice, by way of float32.
        where:
        - {classes: [to bfloat16], inputs: {x: [2^26 .. 2^31]}, max_ulp: 1}
      - dtypes: [uint64]
        kind: inaccurate
        reason: Rounds twice, by way of float32.
        where:
        - {classes: [to bfloat16], inputs: {x: [2^26 .. 2^63]}, max_ulp: 1}
      - dtypes: [float64]
        kind: inaccurate
        reason: Rounds twice, by way of float32.
        where:
        - {classes: [to bfloat16], inputs: {x: [-1024 .. -128, -2 .. -0.5, -2^-12 .. -2^-13, -2^-132 .. -2^-133, 2^-133 .. 2^-132, 2^-13 .. 2^-12, 0.5 .. 2, 128 .. 1024]}, max_ulp: 1}
        - {classes: [to float16], inputs: {x: [-4096 .. -128, -2 .. -0.5, -2^-12 .. -2^-24, 2^-24 .. 2^-12, 0.5 .. 2, 128 .. 4096]}, max_ulp: 1}
        - {classes: [to float8_e4m3fn], inputs: {x: [-256 .. -0.5, -2^-8 .. -2^-9, 2^-9 .. 2^-8, 0.5 .. 256]}, max_ulp: 1}
        - {classes: [to float8_e5m2], inputs: {x: [-256 .. -0.5, -2^-12 .. -2^-16, 2^-16 .. 2^-12, 0.5 .. 256]}, max_ulp: 1}
      - dtypes: [float64]
        kind: subnormals_flushed
        reason: Rounds twice, by way of float32.
        where:
        - {classes: [to float16], inputs: {x: [-2^-24 .. -2^-25, 2^-25 .. 2^-24]}}
        - {classes: [to float8_e4m3fn], inputs: {x: [-2^-9 .. -2^-10, 2^-10 .. 2^-9]}}
        - {classes: [to float8_e5m2], inputs: {x: [-2^-16 .. -2^-17, 2^-17 .. 2^-16]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Rounds twice, by way of float32.
        where:
        - {classes: [to float8_e5m2], inputs: {x: [-65536 .. -32768, 32768 .. 65536]}}
    atan:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    atan2:
      support:
      - {dtypes: [bool, uint16, uint32, uint64], status: native, classes: [broadcast, empty, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8], status: unsupported}
    atanh:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    attention:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, causal False scale 0.25, causal True scale 0.25, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {classes: [constant, ordered], max_ulp: 128}
        - {classes: [exact, outlier], max_ulp: 32}
        - {classes: [extreme, small, spread], max_ulp: 64}
        - {classes: [infinite], max_ulp: 8}
        - {classes: [layout], max_ulp: 2}
        - {classes: [nan], max_ulp: 16}
        - {classes: [near one, sparse], max_ulp: 4}
        - {classes: [ordinary], max_ulp: 1024}
      - dtypes: [float16, bfloat16, float32]
        kind: nan_lost
        reason: A row of scores that holds NaN gives 0.
        where:
        - {classes: [nan]}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {classes: [subnormal]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {classes: [constant, ordered], max_ulp: 64}
        - {classes: [exact, extreme, nan, outlier, sparse], max_ulp: 32}
        - {classes: [infinite], max_ulp: 8}
        - {classes: [layout, near one], max_ulp: 4}
        - {classes: [ordinary], max_ulp: 256}
      - dtypes: [float64]
        kind: nan_lost
        platform_dependent: true
        reason: A row of scores that holds NaN gives 0.
        where:
        - {classes: [nan]}
    attention_additive_mask:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, scale 0.25, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {classes: [constant, layout, near one, ordered, subnormal, zeros], max_ulp: 16}
        - {classes: [exact], max_ulp: 256}
        - {classes: [extreme, infinite, nan], max_ulp: 1024}
        - {classes: [ordinary], max_ulp: 128}
        - {classes: [outlier], max_ulp: 2048}
        - {classes: [small], max_ulp: 8}
        - {classes: [sparse], max_ulp: 4}
        - {classes: [spread], max_ulp: 32}
      - dtypes: [float16]
        kind: nan_made
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {classes: [masked]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {classes: [constant, exact, extreme, infinite, nan, spread], max_ulp: 32}
        - {classes: [layout, near one, small, subnormal, zeros], max_ulp: 16}
        - {classes: [masked], max_ulp: 2}
        - {classes: [ordered, sparse], max_ulp: 8}
        - {classes: [ordinary, outlier], max_ulp: 64}
    attention_boolean_mask:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, scale 0.25, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {classes: [constant, exact, large, masked], max_ulp: 16}
        - {classes: [extreme, ordered, sparse, spread], max_ulp: 8}
        - {classes: [infinite, outlier], max_ulp: 64}
        - {classes: [layout, nan], max_ulp: 32}
        - {classes: [ordinary], max_ulp: 1024}
        - {classes: [small], max_ulp: 4}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The softmax weights are rounded to the dtype before they meet the values.
        where:
        - {classes: [constant, ordinary], max_ulp: 64}
        - {classes: [exact, layout, outlier, spread], max_ulp: 32}
        - {classes: [extreme, nan], max_ulp: 16}
        - {classes: [infinite], max_ulp: 128}
        - {classes: [large], max_ulp: 4}
        - {classes: [masked, ordered, sparse], max_ulp: 8}
        - {classes: [near one], max_ulp: 2}
    avg_pool1d:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2 padding 1 count_padding False, size 3 stride 2 padding 1 count_padding True, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    avg_pool2d:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2 padding 1 count_padding False, size 3 stride 2 padding 1 count_padding True, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    bartlett_window:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 32}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 32768}
    batch_norm:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A strided input is normalised with intermediates in the dtype.
        where:
        - {classes: [layout], max_ulp: 16}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: A strided input is normalised with intermediates in the dtype.
        where:
        - {classes: [layout], max_ulp: 32}
    bessel_j0:
      support:
      - {dtypes: [bool, integer, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity, where the limit is 0.
        where:
        - {classes: [layout, out], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Only about six digits are right in places.
        where:
        - {classes: [layout, out], inputs: {x: [-16 .. -1, 1 .. 16]}, max_ulp: 2^35}
        - {classes: [values], inputs: {x: [-32 .. -1, 1 .. 32]}, max_ulp: 2^51}
    bessel_j1:
      support:
      - {dtypes: [bool, integer, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: A subnormal intermediate loses digits.
        where:
        - {classes: [values], inputs: {x: [-2^-121 .. -2^-126, 2^-126 .. 2^-121]}, max_ulp: 512}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity, where the limit is 0.
        where:
        - {classes: [layout, out], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Only about six digits are right in places.
        where:
        - {classes: [layout, out], inputs: {x: [-16 .. -1, 2 .. 16]}, max_ulp: 2^32}
        - {classes: [values], inputs: {x: [-32 .. -1, -2^-1016 .. 2^-1016, 1 .. 32]}, max_ulp: 2^46}
    bessel_y0:
      support:
      - {dtypes: [bool, integer, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity, where the limit is 0.
        where:
        - {classes: [layout, out, values], inputs: {x: [inf]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Only about six digits are right in places.
        where:
        - {classes: [layout, out], inputs: {x: [1 .. 16]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [1 .. 32]}, max_ulp: 2^45}
    bessel_y1:
      support:
      - {dtypes: [bool, integer, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN at infinity, where the limit is 0.
        where:
        - {classes: [layout, out, values], inputs: {x: [inf]}}
      - dtypes: [float64]
        kind: inaccurate
        reason: Only about six digits are right in places.
        where:
        - {classes: [layout, out], inputs: {x: [2 .. 16]}, max_ulp: 2^36}
        - {classes: [values], inputs: {x: [2 .. 32]}, max_ulp: 2^51}
    binary_cross_entropy:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values], refused: [mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [0.125 .. 0.25], x: [0.125 .. 0.25]}, max_ulp: 2}
        - {classes: [values], inputs: {target: [2^-8 .. 1], x: [2^-4 .. 1]}, max_ulp: 2}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [2^-5 .. 1], x: [0.125 .. 1]}, max_ulp: 2}
    binary_cross_entropy_with_logits:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Two large terms cancel, and a small loss vanishes.
        where:
        - {classes: [layout], inputs: {target: [0, 2^-15, 2^-7 .. 0.5], x: [-4096 .. -0.5]}, max_ulp: 64}
        - {classes: [values], inputs: {target: [0, 2^-24 .. 1], x: [-65536 .. -0.5, 0.5 .. 8]}, max_ulp: 32768}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Two large terms cancel, and a small loss vanishes.
        where:
        - {classes: [layout], inputs: {target: [2^-22 .. 2^-15], x: [-512 .. -16]}}
        - {classes: [values], inputs: {target: [0, 2^-24 .. 2^-14], x: [-65536 .. -8]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Two large terms cancel, and a small loss vanishes.
        where:
        - {classes: [layout], inputs: {target: [0, 2^-127, 2^-7 .. 1], x: [-2^95 .. -2^29, -128 .. -64, -4 .. -0.5]}, max_ulp: 64}
        - {classes: [values], inputs: {target: [0, 2^-133 .. 1], x: [-2^128 .. -0.5, 0.5 .. 8]}, max_ulp: 65536}
      - dtypes: [float32]
        kind: inaccurate
        reason: Two large terms cancel, and a small loss vanishes.
        where:
        - {classes: [layout], inputs: {target: [0, 2^-7 .. 0.5], x: [-512 .. -2]}, max_ulp: 2^29}
        - {classes: [values], inputs: {target: [0, 2^-149 .. 0.5], x: [-2^128 .. -1]}, max_ulp: 2^32}
      - dtypes: [float64]
        kind: inaccurate
        reason: Two large terms cancel, and a small loss vanishes.
        where:
        - {classes: [layout], inputs: {target: [0 .. 2^-1051, 2^-7 .. 0.125], x: [-16384 .. -2]}, max_ulp: 2^63}
        - {classes: [values], inputs: {target: [0 .. 0.25], x: [-2^1024 .. -1]}, max_ulp: 2^64}
    bincount:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    bitwise_and:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar]}
    bitwise_invert:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    bitwise_left_shift:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    bitwise_or:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar]}
    bitwise_right_shift:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    bitwise_xor:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar]}
    blackman_window:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 4096}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 32768}
    bmm:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    ceil:
      support:
      - {dtypes: [integer, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    celu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [alpha 1.0, alpha 1.5, empty, inplace, layout, values]}
      - {dtypes: [float8], status: unsupported}
    clip:
      support:
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64], refused: [wide scalar]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    complex:
      support:
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, values], refused: [mixed float32, mixed float64]}
    concat:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
    conj:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: native, classes: [empty, inplace, layout, values], refused: [out]}
    conv1d:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, stride 1 padding 1 dilation 1 groups 1, stride 2 padding 0 dilation 2 groups 2, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [bfloat16]
        kind: nan_made
        platform_dependent: true
        reason: An infinity or NaN reaches outputs whose windows do not hold it.
        where:
        - {classes: [infinite, nan]}
    conv2d:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, stride 1 padding 1 groups 1, stride 2 padding 0 groups 2, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [bfloat16]
        kind: nan_made
        platform_dependent: true
        reason: An infinity or NaN reaches outputs whose windows do not hold it.
        where:
        - {classes: [infinite, masked, nan]}
    copysign:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8], status: unsupported}
    cos:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    cosh:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [signed, bfloat16, float32]
        kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/pull/184359
        where:
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [uint8, uint16, uint64]
        kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/pull/184359
        where:
        - {classes: [values], inputs: {x: [64 .. 128]}}
      - dtypes: [uint32]
        kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/pull/184359
        where:
        - {classes: [layout, out, values], inputs: {x: [64 .. 128]}}
      - dtypes: [float64]
        kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/pull/184359
        where:
        - {classes: [values], inputs: {x: [-1024 .. -512, 512 .. 1024]}}
    cosine_similarity:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1 eps 6.103515625e-05, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling, exact, negative, offset, ordered, small], max_ulp: 8}
        - {classes: [constant, layout], max_ulp: 32}
        - {classes: [extreme, spread], max_ulp: 32768}
        - {classes: [large, near one], max_ulp: 16}
        - {classes: [ordinary], max_ulp: 1024}
        - {classes: [outlier], max_ulp: 128}
        - {classes: [sparse], max_ulp: 2}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling, near one, ordered], max_ulp: 8}
        - {classes: [constant, spread], max_ulp: 32}
        - {classes: [exact, layout, offset], max_ulp: 16}
        - {classes: [negative], max_ulp: 64}
        - {classes: [ordinary], max_ulp: 65536}
        - {classes: [outlier], max_ulp: 32768}
        - {classes: [small], max_ulp: 2}
    count_nonzero:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros], refused: [axis None]}
      - {dtypes: [float8], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros], refused: [axis None]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    cross:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [large, outlier], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 8}
        - {classes: [small], max_ulp: 4}
      - dtypes: [float16]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling, large], max_ulp: 2}
        - {classes: [ordinary, small], max_ulp: 8}
    cross_entropy:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean ignore_index -100, reduction mean ignore_index 1, reduction none ignore_index -100, reduction sum ignore_index 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [exact, extreme], max_ulp: 2}
        - {classes: [negative], max_ulp: 128}
        - {classes: [ordinary], max_ulp: 64}
        - {classes: [outlier], max_ulp: 8}
        - {classes: [spread], max_ulp: 2048}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [constant, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [exact, extreme, infinite, large, layout, masked, zeros], max_ulp: 2}
        - {classes: [negative], max_ulp: 128}
        - {classes: [ordinary], max_ulp: 16}
        - {classes: [outlier], max_ulp: 8}
        - {classes: [spread], max_ulp: 32768}
    cummax:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    cummin:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    cumulative_prod:
      support:
      - {dtypes: [bool, int8, int16, int32, unsigned], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [int64], status: native, classes: [axis -1, axis 0, constant, empty, extreme, inplace, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, inplace, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    cumulative_sum:
      support:
      - {dtypes: [bool, int8, int16, int32, unsigned], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [int64], status: native, classes: [axis -1, axis 0, axis 1, constant, empty, extreme, inplace, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, inplace, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    deg2rad:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    dequantize:
      support:
      - {dtypes: [int8, int32, uint8], status: native, classes: [empty, layout, scale 0.046875 zero_point 0, scale 3.0 zero_point 101, values]}
      - {dtypes: [int16, uint16, float8], status: unsupported}
      faults:
      - dtypes: [int32]
        kind: inaccurate
        reason: Subtracting the zero point overflows int32.
        where:
        - {classes: [values], inputs: {x: [-2^31 .. -2^30]}, max_ulp: 2^32}
    diff:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [axis -1, axis 0, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [complex]
        kind: nan_made
        reason: Complex y is multiplied by 1 or -1, which spreads an infinity or NaN to its other part.
        where:
        - {classes: [infinite, masked, nan]}
    digamma:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float64]
        kind: inaccurate
        reason: Loses digits near the negative poles.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^23 .. -2^22, -1 .. -0.5]}, max_ulp: 2^48}
        - {classes: [values], inputs: {x: [-2^45 .. -0.5]}, max_ulp: 2^52}
    divide:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [float8], status: unsupported}
    dot:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    einsum:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    elu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [alpha 1.0, alpha 1.5, empty, inplace, layout, values]}
      - {dtypes: [float8], status: unsupported}
    entr:
      support:
      - {dtypes: [bool, integer, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [bfloat16]
        kind: wrong_infinity
        reason: The logarithm is rounded to bfloat16, and the product overflows.
        where:
        - {classes: [values], inputs: {x: [2^121 .. 2^122]}}
    equal:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64, float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      faults:
      - dtypes: [float8_e5m2, float16]
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [0, inf], y: [2^-30, 65536 .. 2^19]}, max_ulp: 1}
    erf:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        platform_dependent: true
        reason: The vector kernel's approximation is poor near 0.
        where:
        - {classes: [values], inputs: {x: [-2^-11 .. -2^-15, 2^-15 .. 2^-11]}, max_ulp: 8}
      - dtypes: [float16]
        kind: subnormals_flushed
        platform_dependent: true
        reason: The vector kernel's approximation is poor near 0.
        where:
        - {classes: [values], inputs: {x: [-2^-14 .. -2^-23, 2^-23 .. 2^-14]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        platform_dependent: true
        reason: The vector kernel's approximation is poor near 0.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^-27 .. -2^-126, 2^-126 .. 2^-22]}, max_ulp: 32768}
        - {classes: [values], inputs: {x: [-2^-14 .. -2^-126, 2^-126 .. 2^-14]}, max_ulp: 32768}
    erfc:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    erfcx:
      support:
      - {dtypes: [bool, integer, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32]
        kind: inaccurate
        reason: The rounding of x squared is magnified by exp.
        where:
        - {classes: [values], inputs: {x: [-16 .. -4]}, max_ulp: 128}
      - dtypes: [float64]
        kind: inaccurate
        reason: The rounding of x squared is magnified by exp.
        where:
        - {classes: [layout, out], inputs: {x: [-16 .. -8]}, max_ulp: 64}
        - {classes: [values], inputs: {x: [-32 .. -4]}, max_ulp: 1024}
    erfinv:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    exp:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    exp2:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    expm1:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    eye:
      support:
      - {dtypes: [bool, signed, uint8, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [ordinary, rows 1 columns 1, rows 3 columns 37, rows 37 columns 3, rows 5 columns 5]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    fake_quantize:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, scale 0.046875 zero_point 127 low 0 high 255, scale 0.5 zero_point 0 low -128 high 127, values]}
      - {dtypes: [float8], status: unsupported}
    flip:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [axis 0, axis 1, constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [axis 0, constant, large, negative, ordinary, outlier], refused: [axis 1]}
      - {dtypes: [float8], status: native, classes: [axis 0, cancelling, constant, exact, extreme, infinite, nan, negative, ordinary, outlier, subnormal], refused: [axis 1]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [axis 0, axis 1, cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [uint16, uint32, uint64]
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where:
        - {classes: [ordinary, outlier]}
      - dtypes: [float8]
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where:
        - {classes: [exact, outlier]}
    float_power:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64, float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      faults:
      - dtypes: [float8, float16, bfloat16, float32, float64]
        kind: wrong_infinity
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [scalar], inputs: {x: [0], y: [-0.5]}}
      - dtypes: [float8, float16, bfloat16, float32, float64]
        kind: zero_sign
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [scalar], inputs: {x: [0], y: [0.5]}}
      - dtypes: [float8_e5m2, float16, bfloat16, float32, float64]
        kind: nan_made
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [scalar], inputs: {x: [-inf], y: [-0.5, 0.5]}}
    floor:
      support:
      - {dtypes: [integer, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    floor_divide:
      support:
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The quotient is formed from intermediates in the dtype.
        link: https://github.com/pytorch/pytorch/issues/193754
        where:
        - {classes: [broadcast], inputs: {x: [-65536 .. -8192, -32 .. -16, -4 .. -2, 4 .. 8, 1024 .. 65536], y: [-4 .. -0.5, -2^-8 .. -2^-9, 1 .. 4]}, max_ulp: 2}
        - {classes: [layout], inputs: {x: [-256 .. -128, 8192 .. 16384], y: [-4 .. -2, 2^-4 .. 0.125]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-65536 .. -2^-5, 2^-5 .. 65536], y: [-64 .. -2^-16, 2^-17 .. 32]}, max_ulp: 2}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The quotient is formed from intermediates in the dtype.
        link: https://github.com/pytorch/pytorch/issues/193754
        where:
        - {classes: [broadcast], inputs: {x: [0.5 .. 1, 64 .. 256], y: [-0.5 .. -0.25, 2^-10 .. 2^-9, 0.5 .. 1]}, max_ulp: 1}
        - {classes: [mixed int16], inputs: {x: [-32768], y: [-128 .. -64]}, max_ulp: 1}
        - {classes: [mixed int64], inputs: {x: [2^56 .. 2^57], y: [2^45 .. 2^46]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-2^110 .. -2^66, -2^26 .. -128, -4 .. -0.25, -2^-18 .. -2^-25, -2^-67 .. -2^-107, 2^-114 .. 2^-23, 2^-9 .. 2^-8, 1 .. 4096, 2^24 .. 2^25, 2^123 .. 2^124], y: [-2^59 .. -2^58, -8 .. -2, -0.5 .. -2^-17, -2^-41 .. -2^-90, 2^-122 .. 2^-26, 2^-10 .. 2^-5, 0.5 .. 16, 1024 .. 65536, 2^100 .. 2^115]}, max_ulp: 2}
    fmax:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    fmin:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    fmod:
      support:
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: nan_made
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {classes: [wide scalar], inputs: {x: [-65536 .. -2^-24, 0, 2^-24 .. 4, 64 .. 65536], y: [2^-30]}}
      - dtypes: [bfloat16]
        kind: nan_made
        platform_dependent: true
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {classes: [broadcast], inputs: {x: [-2^128 .. -2^127, 2^127 .. 2^128], y: [-1 .. -2^-4, -2^-25 .. -2^-126, 2^-126 .. 2^-54, 2^-26 .. 2^-23, 2^-4 .. 1]}}
        - {classes: [inplace, out], inputs: {x: [-2^95 .. -2^94, 2^78 .. 2^128], y: [-2^-66 .. -2^-126, 2^-105 .. 2^-57, 2^-4 .. 0.125]}}
        - {classes: [layout], inputs: {x: [-2^95 .. -2^94, 2^78 .. 2^128], y: [-2^-66 .. -2^-126, 2^-105 .. 2^-57, 2^-4 .. 1]}}
        - {classes: [scalar], inputs: {x: [-2^128 .. -2^127, 2^107 .. 2^128], y: [-0.5, 2^-30, 0.5]}}
        - {classes: [values], inputs: {x: [-2^128 .. -32, 8 .. 2^128], y: [-0.5 .. -2^-126, 2^-126 .. 1]}}
      - dtypes: [float32]
        kind: nan_made
        platform_dependent: true
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {classes: [broadcast], inputs: {x: [-2^128 .. -2^127, 2^127 .. 2^128], y: [-1 .. -2^-4, -2^-126, 2^-126 .. 2^-64, 2^-4 .. 1]}}
        - {classes: [inplace, out], inputs: {x: [2^127 .. 2^128], y: [-2^-126, 2^-4 .. 0.125]}}
        - {classes: [layout], inputs: {x: [2^127 .. 2^128], y: [-2^-126, 2^-4 .. 1]}}
        - {classes: [scalar], inputs: {x: [-2^128 .. -2^127, 2^127 .. 2^128], y: [-0.5, 2^-30, 0.5]}}
        - {classes: [values], inputs: {x: [-2^128 .. -8, 4 .. 2^128], y: [-1 .. -2^-126, 2^-126 .. 2^-9, 2^-4 .. 1]}}
      - dtypes: [float64]
        kind: nan_made
        platform_dependent: true
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {classes: [broadcast], inputs: {x: [-2^1024 .. -2^1019, 2^1023 .. 2^1024], y: [-1 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^-68, 2^-10 .. 2^-9, 2^-4 .. 1]}}
        - {classes: [inplace, out], inputs: {x: [2^969 .. 2^1024], y: [-2^-122 .. -2^-123, -2^-1022, 2^-4 .. 0.125]}}
        - {classes: [layout], inputs: {x: [2^969 .. 2^1024], y: [-2^-122 .. -2^-123, -2^-907 .. -2^-1022, 2^-4 .. 1]}}
        - {classes: [scalar], inputs: {x: [-2^1024 .. -2^512, -2^127 .. -2^102, 2^52 .. 2^53, 2^173 .. 2^174, 2^512 .. 2^1024], y: [-0.5, 2^-997 .. 2^-996, 2^-30, 2^-4 .. 0.5]}}
        - {classes: [values], inputs: {x: [-2^1024 .. -2^230, -256 .. -64, 8 .. 128, 2^52 .. 2^1024], y: [-0.5, -2^-59 .. -2^-60, -2^-242 .. 2^-134, 2^-62 .. 2^-61, 2^-4 .. 0.5]}}
    frac:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [integer, float8], status: unsupported}
    frexp:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
    full:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, large, negative, ordered, ordinary, out, outlier, 'shape (0, 2)', 'shape (1,)', 'shape (3, 37)', spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, 'shape (0, 2)', 'shape (1,)', 'shape (3, 37)', small, sparse, spread, subnormal, zeros]}
    full_like:
      support:
      - {dtypes: [bool, unsigned, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [broadcast, empty, inplace, layout, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, trap, values]}
    gaussian_nll_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, eps 9.5367431640625e-07, layout, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [-4 .. -0.5, 0.25 .. 4], variance: [2^-5 .. 4], x: [-4 .. -0.125, 2^-14 .. 2^-7, 0.25 .. 4]}, max_ulp: 8}
        - {classes: [values], inputs: {target: [-256 .. -2^-24, 0, 2^-24 .. 256], variance: [0, 2^-16 .. 512], x: [-256 .. -2^-16, 0, 2^-24 .. 256]}, max_ulp: 2048}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [-2 .. -0.5, 2^-11 .. 2^-10, 2^-4 .. 2], variance: [2^-19 .. 2^-12, 0.5 .. 1], x: [-4 .. -0.5, -2^-7 .. -2^-10, 2^-17 .. 2^-14, 2]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [-4096 .. -256, -2 .. -1, -0.125 .. -2^-4, -2^-24, 2^-15, 256 .. 16384], variance: [2^-14, 4 .. 4096], x: [-512 .. -64, -1 .. -0.5, -2^-5 .. -2^-12, 2^-14 .. 2^-6, 0.5 .. 4, 64 .. 2048]}}
        - {classes: [values], inputs: {target: [-65536 .. -2^-24, 0, 2^-24 .. 65536], variance: [0, 2^-24 .. 65536], x: [-65536 .. -2^-24, 0, 2^-24 .. 65536]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [-4 .. -0.25, 2^-4 .. 4], variance: [0, 2^-5 .. 4], x: [-4 .. -2^-4, 0.25 .. 4]}, max_ulp: 32}
        - {classes: [values], inputs: {target: [-2^62 .. -2^-9, -2^-56 .. -2^-123, 0, 2^-133 .. 2^-22, 2^-8 .. 2^53], variance: [0, 2^-115 .. 2^-19, 2^-9 .. 32, 2^21 .. 2^52], x: [-2^51 .. -2^-9, -2^-18 .. -2^-133, 0, 2^-133 .. 2^-99, 2^-25 .. 2^-24, 2^-12 .. 2^62]}, max_ulp: 65536}
    gcd:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, out, trap, values, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, values, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    gelu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        platform_dependent: true
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout], inputs: {x: [-4 .. -2]}, max_ulp: 2}
        - {classes: [values], inputs: {x: [-8 .. -2]}, max_ulp: 2}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-16 .. -4]}, max_ulp: 32768}
      - dtypes: [bfloat16, float32]
        kind: nan_made
        platform_dependent: true
        reason: NaN at infinity in oneDNN's kernel.
        link: https://github.com/pytorch/pytorch/issues/185770
        where:
        - {classes: [layout, values], inputs: {x: [inf]}}
      - dtypes: [bfloat16, float32]
        kind: wrong_infinity
        platform_dependent: true
        reason: Doubles x before halving it, and overflows.
        where:
        - {classes: [layout, values], inputs: {x: [2^127 .. 2^128]}}
      - dtypes: [float32]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout], inputs: {x: [-16 .. -2]}, max_ulp: 2^28}
        - {classes: [values], inputs: {x: [-16 .. -2]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout, values], inputs: {x: [-64 .. -2]}, max_ulp: 2^63}
    gelu_tanh:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, listed, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-8 .. -4]}, max_ulp: 2}
      - dtypes: [float16]
        kind: subnormals_flushed
        platform_dependent: true
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-8 .. -4]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [values], inputs: {x: [-16 .. -4]}, max_ulp: 32768}
      - dtypes: [float32]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [layout], inputs: {x: [-8 .. -2]}, max_ulp: 2^19}
        - {classes: [values], inputs: {x: [-16 .. -2]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: 1 + tanh cancels in the negative tail.
        where:
        - {classes: [layout], inputs: {x: [-16 .. -2]}, max_ulp: 2^62}
        - {classes: [values], inputs: {x: [-32 .. -2]}, max_ulp: 2^63}
    global_avg_pool:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    global_max_pool:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    glu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    greater:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [inf], y: [65536 .. 2^19]}, max_ulp: 1}
    greater_equal:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [0], y: [2^-30]}, max_ulp: 1}
    group_norm:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, groups 2 eps 7.62939453125e-06, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16, bfloat16, float32, float64]
        kind: nan_made
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [infinite, masked]}
      - dtypes: [bfloat16, float32, float64]
        kind: wrong_infinity
        platform_dependent: true
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [extreme]}
    hamming_window:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 16}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 32}
    hann_window:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [ordinary, size 1025 periodic False, size 1025 periodic True, size 64 periodic False, size 64 periodic True, size 7 periodic False, size 7 periodic True]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 2048}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 32768}
    hardshrink:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, lambd 0.5, lambd 3.0, layout, out, values]}
      - {dtypes: [integer, float8], status: unsupported}
    hardsigmoid:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [float8], status: unsupported}
    hardswish:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [bfloat16, float32]
        kind: wrong_infinity
        reason: Multiplies before dividing by 6, and overflows.
        where:
        - {classes: [inplace, layout], inputs: {x: [2^127 .. 2^128]}}
        - {classes: [values], inputs: {x: [2^125 .. 2^128]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Multiplies before dividing by 6, and overflows.
        where:
        - {classes: [inplace, layout], inputs: {x: [2^1023 .. 2^1024]}}
        - {classes: [values], inputs: {x: [2^1022 .. 2^1024]}}
    hardtanh:
      support:
      - {dtypes: [signed, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, min_val -1.0 max_val 1.0, min_val 2.0 max_val 5.0, values]}
      - {dtypes: [float8], status: unsupported}
    heaviside:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, out, trap, values], refused: [mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, values], refused: [mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, values], refused: [mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: nan_lost
        reason: NaN gives 0.
        where:
        - {classes: [broadcast], inputs: {x: [nan], y: [-inf, -65536 .. -2^-24, 0, 2^-24 .. 65536, inf, nan]}}
        - {classes: [values], inputs: {x: [nan], y: [-inf, -65536 .. -64, -4 .. -0.25, -2^-5 .. -2^-24, 0, 2^-24 .. 65536, inf, nan]}}
      - dtypes: [bfloat16]
        kind: nan_lost
        reason: NaN gives 0.
        where:
        - {classes: [broadcast], inputs: {x: [nan], y: [-inf, -2^128 .. -2^35, -128 .. -64, -4 .. -2^-4, -2^-25 .. -2^-133, 0, 2^-133 .. 2^-54, 2^-26 .. 2^-25, 2^-4 .. 4, 64 .. 256, 2^32 .. 2^128, inf, nan]}}
        - {classes: [values], inputs: {x: [nan], y: [-inf, -2^128 .. -2^64, -128 .. -0.5, -2^-14 .. -2^-15, -2^-48 .. -2^-133, 0, 2^-133 .. 2^-34, 2^-12 .. 2^-11, 2^-4 .. 4, 64 .. 2^128, inf, nan]}}
      - dtypes: [float32]
        kind: nan_lost
        reason: NaN gives 0.
        where:
        - {classes: [broadcast], inputs: {x: [nan], y: [-inf, -2^128 .. -2^64, -256 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-4 .. 1024, 2^23 .. 2^24, 2^64 .. 2^128, inf, nan]}}
        - {classes: [values], inputs: {x: [nan], y: [-inf, -2^128 .. -2^64, -512 .. -2^-4, -2^-126 .. -2^-149, 0, 2^-149 .. 2^-64, 2^-5 .. 2^24, 2^64 .. 2^128, inf, nan]}}
      - dtypes: [float64]
        kind: nan_lost
        reason: NaN gives 0.
        where:
        - {classes: [broadcast], inputs: {x: [nan], y: [-inf .. -2^512, -2^127 .. -2^102, -2^23 .. -2^22, -128 .. -64, -4 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^-68, 2^-17 .. 2^-9, 2^-4 .. 4, 64 .. 65536, 2^52 .. 2^53, 2^173 .. 2^174, 2^512 .. inf, nan]}}
        - {classes: [values], inputs: {x: [nan], y: [-inf .. -2^512, -128 .. -0.5, -2^-84 .. -2^-85, -2^-1022 .. 2^-512, 2^-116 .. 2^-115, 2^-4 .. 256, 2^52 .. 2^53, 2^512 .. inf, nan]}}
    hinge_embedding_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, margin 0.375, margin 1.0, values]}
      - {dtypes: [float8], status: unsupported}
    huber_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [delta 0.375, delta 1.0, empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [-32 .. -2^-52, 2^-37 .. 2^-22, 2^-8 .. 32], x: [-64 .. -2^-7, -2^-22 .. -2^-47, 2^-48 .. 32]}, max_ulp: 2}
    hypot:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, integer, float8], status: unsupported}
    i0:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [layout, out], inputs: {x: [64 .. 128]}}
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [int16, int32, int64, bfloat16, float32]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [uint8, uint32]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [layout, out, values], inputs: {x: [64 .. 128]}}
      - dtypes: [uint16, uint64]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [values], inputs: {x: [64 .. 128]}}
      - dtypes: [float16, bfloat16, float32, float64]
        kind: nan_made
        reason: NaN at infinity.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [values], inputs: {x: [-1024 .. -512, 512 .. 1024]}}
    i0e:
      support:
      - {dtypes: [bool, integer, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-4 .. -2^-11, 2^-10 .. 4, 32768 .. 65536]}, max_ulp: 8}
      - dtypes: [float16]
        kind: inaccurate
        platform_dependent: true
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [out], inputs: {x: [-4 .. -2^-11, 2^-10 .. 4, 32768 .. 65536]}, max_ulp: 8}
        - {classes: [values], inputs: {x: [-65536 .. -2^-11, 2^-11 .. 65536]}, max_ulp: 8}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-4 .. -2^-133, 0, 2^-127 .. 2^-22, 2^-7 .. 2^-4, 0.5 .. 4]}, max_ulp: 4}
      - dtypes: [bfloat16]
        kind: inaccurate
        platform_dependent: true
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [out], inputs: {x: [-4 .. -2^-133, 0, 2^-127 .. 2^-22, 2^-7 .. 2^-4, 0.5 .. 4]}, max_ulp: 4}
        - {classes: [values], inputs: {x: [-8 .. -2^-133, 0, 2^-133 .. 8]}, max_ulp: 8}
    i1:
      support:
      - {dtypes: [bool, integer, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [int8]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [layout, out], inputs: {x: [64 .. 128]}}
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [int16, int32, int64, bfloat16, float32]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [uint8, uint32]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [layout, out, values], inputs: {x: [64 .. 128]}}
      - dtypes: [uint16, uint64]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [values], inputs: {x: [64 .. 128]}}
      - dtypes: [float16, bfloat16, float32, float64]
        kind: nan_made
        reason: NaN at infinity.
        where:
        - {classes: [layout, out], inputs: {x: [inf]}}
        - {classes: [values], inputs: {x: [-inf, inf]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: Overflows early, with exp.
        where:
        - {classes: [values], inputs: {x: [-1024 .. -512, 512 .. 1024]}}
    i1e:
      support:
      - {dtypes: [bool, integer, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    imag:
      support:
      - {dtypes: [complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64], status: unsupported}
    instance_norm:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16, bfloat16, float32, float64]
        kind: exception
        reason: Raises on an empty batch.
        where:
        - {classes: [empty]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The mean and variance are rounded to the dtype.
        where:
        - {classes: [cancelling], max_ulp: 4}
        - {classes: [exact, negative], max_ulp: 4096}
        - {classes: [extreme, infinite, masked], max_ulp: 8}
        - {classes: [large], max_ulp: 64}
        - {classes: [layout], max_ulp: 16}
        - {classes: [nan], max_ulp: 256}
        - {classes: [near one], max_ulp: 32768}
        - {classes: [offset], max_ulp: 65536}
        - {classes: [ordered], max_ulp: 32}
        - {classes: [ordinary, outlier], max_ulp: 8192}
        - {classes: [sparse, zeros], max_ulp: 2}
        - {classes: [spread], max_ulp: 1024}
      - dtypes: [float16]
        kind: nan_made
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [infinite, masked]}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: The mean and variance are rounded to the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The mean and variance are rounded to the dtype.
        where:
        - {classes: [exact, near one, negative, offset, ordinary, outlier], max_ulp: 65536}
        - {classes: [extreme, infinite, layout, ordered], max_ulp: 16}
        - {classes: [large], max_ulp: 128}
        - {classes: [masked], max_ulp: 32}
        - {classes: [nan], max_ulp: 64}
        - {classes: [spread], max_ulp: 16384}
        - {classes: [zeros], max_ulp: 2}
      - dtypes: [bfloat16]
        kind: nan_made
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [extreme, infinite, masked, spread]}
      - dtypes: [bfloat16]
        kind: wrong_infinity
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [extreme, spread]}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [extreme, infinite, masked]}
      - dtypes: [float32, float64]
        kind: wrong_infinity
        reason: The weight is folded into the mean, so a huge or infinite weight gives NaN or overflows.
        where:
        - {classes: [extreme]}
    interpolate_linear:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    interpolate_nearest:
      support:
      - {dtypes: [uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [signed, uint16, uint32, uint64, float8], status: unsupported}
    isclose:
      support:
      - {dtypes: [bool, uint16, uint32, uint64], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, trap, values], refused: [mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values], refused: [mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values], refused: [mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, rtol 0.125 atol 0.5 equal_nan True, rtol 7.62939453125e-06 atol 7.450580596923828e-09 equal_nan False, values], refused: [mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {x: [-0.5, 0.5], y: [-2^-12 .. -2^-14, 2^-14 .. 2^-13]}, max_ulp: 1}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [broadcast, values], inputs: {x: [-0.5], y: [2^-15]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [broadcast], inputs: {x: [-0.5 .. -0.25], y: [-1]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-2 .. -0.5, 0.5 .. 1], y: [-2 .. -1, -2^-4 .. -2^-5, 2^-15 .. 2^-12, 0.125 .. 2]}, max_ulp: 1}
    isfinite:
      support:
      - {dtypes: [bool, integer, float8_e5m2, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8_e4m3fn], status: unsupported}
    isin:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    isinf:
      support:
      - {dtypes: [bool, integer, float8_e5m2, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8_e4m3fn], status: unsupported}
    isnan:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
    isneginf:
      support:
      - {dtypes: [bool, integer, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
    isposinf:
      support:
      - {dtypes: [bool, integer, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
    isreal:
      support:
      - {dtypes: [bool, integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
    kl_div:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [2^-7 .. 1], x: [-4 .. -2^-4]}, max_ulp: 256}
        - {classes: [values], inputs: {target: [2^-16 .. 1], x: [-32 .. -2^-10, 0.25 .. 0.5]}, max_ulp: 2048}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [0.25 .. 0.5], x: [-2 .. -1]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [2^-7 .. 1], x: [-4 .. -2^-4]}, max_ulp: 256}
        - {classes: [values], inputs: {target: [2^-128 .. 2^-96, 2^-32 .. 2^-31, 2^-14 .. 1], x: [-128 .. -2^-8, 1 .. 2]}, max_ulp: 32768}
    kron:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [integer, float8, float16, bfloat16, float32, float64, complex]
        kind: exception
        reason: Raises on a transposed operand.
        where:
        - {classes: [layout]}
    kthvalue:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, k 3 axis -1, k 3 axis 0, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, k 3 axis -1, k 3 axis 0, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    l1_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean, reduction sum, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme]}
    layer_norm:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [bfloat16]
        kind: nan_made
        reason: NaN where the square of a value overflows, though the variance does not.
        where:
        - {classes: [cancelling, extreme, large, spread]}
      - dtypes: [float32, float64]
        kind: nan_made
        reason: NaN where the square of a value overflows, though the variance does not.
        where:
        - {classes: [cancelling, extreme, large]}
    lcm:
      support:
      - {dtypes: [signed], status: native, classes: [broadcast, empty, inplace, layout, out, trap, values, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, values, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    ldexp:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    leaky_relu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, negative_slope 0.01171875, negative_slope 2.5, values]}
      - {dtypes: [float8], status: unsupported}
    lerp:
      support:
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar], refused: [mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values], refused: [mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values], refused: [mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [float8], status: unsupported}
    less:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [0], y: [2^-30]}, max_ulp: 1}
    less_equal:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [inf], y: [65536 .. 2^19]}, max_ulp: 1}
    lgamma:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [bfloat16, float32]
        kind: wrong_infinity
        platform_dependent: true
        reason: Overflows early.
        where:
        - {classes: [values], inputs: {x: [2^121 .. 2^122]}}
      - dtypes: [float64]
        kind: wrong_infinity
        platform_dependent: true
        reason: Overflows early.
        where:
        - {classes: [values], inputs: {x: [2^1014 .. 2^1015]}}
    linear:
      support:
      - {dtypes: [float8, float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    linspace:
      support:
      - {dtypes: [float8_e4m3fn], status: native, classes: [ordinary, start 3 stop 8 num 1], refused: [start -3 stop 40 num 37, start 0 stop 1 num 101, start 0 stop 448 num 5001, start 7 stop -2.5 num 2]}
      - {dtypes: [float8_e5m2], status: native, classes: [ordinary, start 3 stop 8 num 1], refused: [start -3 stop 40 num 37, start -49152 stop 49152 num 33, start 0 stop 1 num 101, start 0 stop 448 num 5001, start 7 stop -2.5 num 2]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [ordinary, start -3 stop 40 num 37, start -49152 stop 49152 num 33, start 0 stop 1 num 101, start 0 stop 448 num 5001, start 3 stop 8 num 1, start 7 stop -2.5 num 2]}
      faults:
      - dtypes: [float16, bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 4}
      - dtypes: [float16]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [ordinary]}
    local_response_norm:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 alpha 0.375 beta 0.75 k 1.0, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    log:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    log10:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    log1p:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    log2:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    log_ndtr:
      support:
      - {dtypes: [bool, unsigned], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [signed, float32, float64], status: native, classes: [empty, layout, listed, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    log_softmax:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [exact, extreme, outlier], max_ulp: 32}
        - {classes: [large], max_ulp: 64}
        - {classes: [layout], max_ulp: 2}
        - {classes: [masked, negative, offset], max_ulp: 4}
        - {classes: [ordinary], max_ulp: 256}
        - {classes: [sparse], max_ulp: 16}
        - {classes: [spread], max_ulp: 8192}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [large, spread]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [constant]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [exact, extreme, outlier], max_ulp: 64}
        - {classes: [masked], max_ulp: 2}
        - {classes: [negative], max_ulp: 32}
        - {classes: [offset], max_ulp: 4}
        - {classes: [ordinary, spread], max_ulp: 32768}
        - {classes: [sparse], max_ulp: 16}
    logaddexp:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, listed, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, integer, float8], status: unsupported}
    logaddexp2:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, listed, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bool, integer, float8], status: unsupported}
    logcumsumexp:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    logical_and:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    logical_not:
      support:
      - {dtypes: [bool], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    logical_or:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    logical_xor:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    logit:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, eps 0.0625, eps None, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, eps 0.0625, eps None, inplace, layout, listed, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        link: https://github.com/pytorch/pytorch/issues/140252
        where:
        - {classes: [inplace, layout, out], inputs: {x: [0.25 .. 1]}, max_ulp: 32}
        - {classes: [values], inputs: {x: [0.25 .. 1]}, max_ulp: 2048}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        link: https://github.com/pytorch/pytorch/issues/140252
        where:
        - {classes: [inplace, layout, out], inputs: {x: [0.5 .. 1]}, max_ulp: 8}
        - {classes: [values], inputs: {x: [0.25 .. 1]}, max_ulp: 256}
      - dtypes: [float32]
        kind: inaccurate
        reason: log(x / (1 - x)) loses digits near one half.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [0.5 .. 1]}, max_ulp: 16}
        - {classes: [values], inputs: {x: [0.25 .. 1]}, max_ulp: 2^24}
      - dtypes: [float64]
        kind: inaccurate
        reason: log(x / (1 - x)) loses digits near one half.
        where:
        - {classes: [values], inputs: {x: [0.25 .. 1]}, max_ulp: 2^53}
    logsigmoid:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
    logspace:
      support:
      - {dtypes: [float8], status: native, classes: [ordinary, start 1 stop 3 num 1 base 10.0], refused: [start -2 stop 2 num 41 base 10.0, start 0 stop 8 num 3001 base 1.5, start 8 stop -6 num 15 base 2.0]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [ordinary, start -2 stop 2 num 41 base 10.0, start 0 stop 8 num 3001 base 1.5, start 1 stop 3 num 1 base 10.0, start 8 stop -6 num 15 base 2.0]}
    logsumexp:
      support:
      - {dtypes: [float16, bfloat16], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, listed, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 16}
        - {classes: [outlier], max_ulp: 2}
        - {classes: [spread], max_ulp: 8192}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [constant]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The sum of the exponentials is rounded to the dtype.
        where:
        - {classes: [exact, ordered, outlier], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 8}
        - {classes: [spread], max_ulp: 32768}
    lp_pool1d:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 3 stride 2, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [small], max_ulp: 512}
        - {classes: [spread], max_ulp: 8192}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [subnormal]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling, constant, extreme, large, offset, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [spread], max_ulp: 8}
    margin_ranking_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, margin 0.0, margin 0.375, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [-1 .. -2^-14, 2^-24 .. 1], x: [-8192 .. -2^-15, 0, 2^-19 .. 65536], y: [-65536 .. -2^-24, 0, 2^-14 .. 8192]}, max_ulp: 32768}
      - dtypes: [float16]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [0], x: [-65536 .. -32768, 32768 .. 65536], y: [-65536 .. -32768, 16 .. 32, 32768 .. 65536]}}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [2^-5 .. 2^-4], x: [-32 .. -16], y: [-32 .. -16]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [-1 .. -2^-6, -2^-13 .. -2^-14, 2^-24, 2^-8 .. 1], x: [-65536 .. -16384, 16 .. 65536], y: [-65536 .. -16384, 32 .. 65536]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [-1 .. -2^-8, 2^-6 .. 1], x: [-512 .. -2^-27, -2^-58 .. -2^-133, 0, 2^-119 .. 2^-32, 2^-7 .. 1024], y: [-32 .. -2^-18, -2^-39 .. -2^-116, 2^-133 .. 2^-14, 0.125 .. 32]}, max_ulp: 32768}
    masked_fill:
      support:
      - {dtypes: [bool, signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [broadcast, empty, inplace, layout, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    masked_select:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    matmul:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64], status: unsupported}
    matrix_transpose:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    matvec:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    max:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    max_pool1d:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8], status: unsupported}
    max_pool2d:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, size 2 stride 2 padding 0, size 3 stride 2 padding 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    maximum:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    mean:
      support:
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    median:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16, bfloat16, float32, float64]
        kind: inaccurate
        reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
        intermittent: true
        where:
        - {classes: [layout]}
      - dtypes: [float16, bfloat16, float32, float64]
        kind: nan_made
        reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
        intermittent: true
        where:
        - {classes: [layout]}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
        intermittent: true
        where:
        - {classes: [layout]}
      - dtypes: [float16, bfloat16, float32, float64]
        kind: wrong_infinity
        reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
        intermittent: true
        where:
        - {classes: [layout]}
    min:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    minimum:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, values]}
      - {dtypes: [signed], status: native, classes: [broadcast, empty, layout, out, trap, values, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    mish:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [float8], status: unsupported}
    mse_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean, reduction sum, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [small], max_ulp: 16}
    multi_margin_loss:
      support:
      - {dtypes: [float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, p 1 margin 1.0, p 2 margin 0.375, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
      faults:
      - dtypes: [float32, float64]
        kind: nan_lost
        reason: A NaN margin counts as 0.
        where:
        - {classes: [nan]}
    multigammaln:
      support:
      - {dtypes: [integer], status: native, classes: [empty, layout, out, p 2, p 3, trap, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, p 2, p 3, values]}
      - {dtypes: [bool, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {x: [64 .. 4096]}, max_ulp: 2}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {x: [1 .. 2]}, max_ulp: 2}
    multilabel_soft_margin_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme, outlier, spread]}
    multiply:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float8_e4m3fn], status: native, classes: [broadcast, empty, inplace, layout, out, values, wide scalar], refused: [scalar]}
      - {dtypes: [float8_e5m2], status: native, classes: [broadcast, empty, inplace, layout, out, values], refused: [scalar, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      faults:
      - dtypes: [float8]
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where:
        - {classes: [broadcast, values]}
    nan_to_num:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, for_nan 0.0 posinf None neginf None, for_nan 1.5 posinf 96.0 neginf -3.0, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    nanmean:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The sum and the count are rounded to float16.
        where:
        - {classes: [outlier], max_ulp: 16384}
      - dtypes: [float16]
        kind: nan_made
        reason: The sum and the count are rounded to float16.
        where:
        - {classes: [constant, negative]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The sum and the count are rounded to float16.
        where:
        - {classes: [constant, extreme, large, negative, offset, ordered, spread]}
    nanmedian:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16, bfloat16, float32, float64]
        kind: inaccurate
        reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
        intermittent: true
        where:
        - {classes: [layout]}
      - dtypes: [float16, bfloat16, float32, float64]
        kind: nan_made
        reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
        intermittent: true
        where:
        - {classes: [layout]}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
        intermittent: true
        where:
        - {classes: [layout]}
      - dtypes: [float16, bfloat16, float32, float64]
        kind: wrong_infinity
        reason: Along an axis of stride 0, reads the neighbouring slices and past the end.
        intermittent: true
        where:
        - {classes: [layout]}
    nanquantile:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 q 0.375, cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    nansum:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, complex], status: unsupported}
    ndtr:
      support:
      - {dtypes: [bool, integer, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, listed, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [signed]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout, out, values], inputs: {x: [-16 .. -4]}, max_ulp: 2^30}
      - dtypes: [float16]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout, out], inputs: {x: [-4 .. -1]}, max_ulp: 4096}
        - {classes: [values], inputs: {x: [-4 .. -0.5]}, max_ulp: 4096}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout, out], inputs: {x: [-4 .. -2]}}
        - {classes: [values], inputs: {x: [-8 .. -2]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout, out], inputs: {x: [-4 .. -0.5]}, max_ulp: 32768}
        - {classes: [values], inputs: {x: [-16 .. -0.5]}, max_ulp: 32768}
      - dtypes: [float32]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout, out], inputs: {x: [-16 .. -2]}, max_ulp: 2^28}
        - {classes: [values], inputs: {x: [-16 .. -2]}, max_ulp: 2^30}
      - dtypes: [float64]
        kind: inaccurate
        reason: 1 + erf cancels in the negative tail.
        where:
        - {classes: [layout, out, values], inputs: {x: [-64 .. -2]}, max_ulp: 2^63}
    ndtri:
      support:
      - {dtypes: [float32, float64], status: native, classes: [empty, layout, listed, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    negative:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    nextafter:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8], status: unsupported}
    nll_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, reduction mean ignore_index -100, reduction mean ignore_index 1, reduction none ignore_index -100, reduction sum ignore_index 1, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [nan, ordinary], max_ulp: 2}
        - {classes: [outlier], max_ulp: 16384}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [nan], max_ulp: 8}
        - {classes: [ordinary, outlier], max_ulp: 4}
    nonzero:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    normalize:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1 eps 6.103515625e-05, axis 0 eps 6.103515625e-05, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [constant], max_ulp: 16384}
        - {classes: [extreme, spread], max_ulp: 32768}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [spread]}
    not_equal:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64, float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      faults:
      - dtypes: [float8_e5m2, float16]
        kind: inaccurate
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [0, inf], y: [2^-30, 65536 .. 2^19]}, max_ulp: 1}
    one_hot:
      support:
      - {dtypes: [int64], status: native, classes: [classes 5, constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [int8, int16, int32, unsigned], status: unsupported}
    outer:
      support:
      - {dtypes: [integer], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      faults:
      - dtypes: [float8]
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where:
        - {classes: [constant, exact, outlier]}
    pad:
      support:
      - {dtypes: [bool, uint16, uint32, uint64], status: native, classes: [constant, empty, extreme, large, layout, mode constant, mode wrap, negative, ordered, ordinary, outlier, spread, zeros], refused: [mode edge, mode reflect]}
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, mode constant, mode edge, mode reflect, mode wrap, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, mode constant, mode wrap, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros], refused: [mode edge, mode reflect]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, mode constant, mode edge, mode reflect, mode wrap, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    pixel_shuffle:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    poisson_nll_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [1 .. 8], x: [0.5 .. 4]}, max_ulp: 32}
        - {classes: [values], inputs: {target: [0.25 .. 65536], x: [2^-15 .. 16]}, max_ulp: 4096}
      - dtypes: [float16]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [1 .. 65536], x: [128 .. 65536]}}
        - {classes: [values], inputs: {target: [1 .. 65536], x: [8 .. 65536]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [512 .. 4096], x: [8 .. 16]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {target: [2 .. 8], x: [0.5 .. 4]}, max_ulp: 32}
        - {classes: [values], inputs: {target: [0.5 .. 32, 65536 .. 2^17], x: [2^-17 .. 2^-16, 2^-5 .. 8]}, max_ulp: 32768}
    polar:
      support:
      - {dtypes: [float32, float64], status: native, classes: [broadcast, empty, layout, out, values], refused: [mixed float32, mixed float64]}
    positive:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
    pow:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64], refused: [wide scalar]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [0, 2^-30, 65536 .. 2^19], y: [-1 .. -2^-24, 2^-30 .. 0.5]}, max_ulp: 32768}
      - dtypes: [float16]
        kind: nan_lost
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [-65536 .. -2^-24, nan], y: [2^-30]}}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [2^-30, 65536 .. 2^19], y: [-2 .. -0.5, 0.25 .. 1]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [wide scalar], inputs: {x: [-inf, 2^-30, 65536 .. 2^19, inf], y: [-0.5 .. -2^-24, 2^-30 .. 1]}}
      - dtypes: [bfloat16, float32, float64]
        kind: nan_made
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [scalar], inputs: {x: [-inf], y: [-0.5, 0.5]}}
      - dtypes: [bfloat16, float32, float64]
        kind: wrong_infinity
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [scalar], inputs: {x: [0], y: [-0.5]}}
      - dtypes: [bfloat16, float32, float64]
        kind: zero_sign
        reason: A scalar exponent of 0.5 or -0.5 goes to sqrt, which differs at -0 and -inf.
        where:
        - {classes: [scalar], inputs: {x: [0], y: [0.5]}}
    prelu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8], status: unsupported}
    prod:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1, axis 0, axis None, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis None, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: The running product is rounded to the dtype.
        where:
        - {classes: [layout], max_ulp: 4}
        - {classes: [near one], max_ulp: 64}
        - {classes: [ordinary], max_ulp: 8}
        - {classes: [spread], max_ulp: 16384}
      - dtypes: [float16]
        kind: nan_made
        reason: The running product is rounded to the dtype.
        where:
        - {classes: [exact, extreme, outlier, spread]}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: The running product is rounded to the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: The running product is rounded to the dtype.
        where:
        - {classes: [spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The running product is rounded to the dtype.
        where:
        - {classes: [cancelling, constant], max_ulp: 2}
        - {classes: [layout], max_ulp: 8}
        - {classes: [near one], max_ulp: 256}
        - {classes: [ordinary], max_ulp: 32}
        - {classes: [spread], max_ulp: 4}
    quantile:
      support:
      - {dtypes: [float32, float64], status: native, classes: [axis -1 q 0.375, axis -1 q 1.0, cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    quantize:
      support:
      - {dtypes: [float32], status: native, classes: [scale 0.046875 zero_point 127 to uint8, scale 0.5 zero_point 0 to int8, scale 3.0 zero_point -5 to int8, to int8, to uint8]}
      - {dtypes: [float16, bfloat16], status: unsupported}
    rad2deg:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    real:
      support:
      - {dtypes: [integer, float8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
    reciprocal:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, trap, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    relu:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    relu6:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    remainder:
      support:
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [2^-30], y: [-65536 .. -2^-14]}, max_ulp: 65536}
      - dtypes: [float16]
        kind: nan_made
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {classes: [wide scalar], inputs: {x: [-65536 .. -2^-24, 0, 2^-24 .. 4, 64 .. 2^19], y: [-inf, -65536 .. -2^-14, 2^-30 .. 4, 64 .. 65536, inf]}}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [2^-30, 65536 .. 2^19], y: [-2^-24, 2^-24 .. 2^-15]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: A Python scalar is rounded to float16 first.
        where:
        - {classes: [wide scalar], inputs: {x: [-65536 .. -16, 2^-30], y: [-inf, 65536]}}
      - dtypes: [bfloat16]
        kind: nan_made
        platform_dependent: true
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {classes: [broadcast], inputs: {x: [-2^128 .. -2^127, 2^127 .. 2^128], y: [-1 .. -2^-4, -2^-25 .. -2^-126, 2^-126 .. 2^-54, 2^-26 .. 2^-23, 2^-4 .. 1]}}
        - {classes: [inplace, out], inputs: {x: [-2^95 .. -2^94, 2^78 .. 2^128], y: [-2^-66 .. -2^-126, 2^-105 .. 2^-57, 2^-4 .. 0.125]}}
        - {classes: [layout], inputs: {x: [-2^95 .. -2^94, 2^78 .. 2^128], y: [-2^-66 .. -2^-126, 2^-105 .. 2^-57, 2^-4 .. 1]}}
        - {classes: [scalar], inputs: {x: [-2^128 .. -2^127, 65536 .. 2^19, 2^107 .. 2^128], y: [-0.5, -2^-126, 2^-126, 2^-30, 0.5]}}
        - {classes: [values], inputs: {x: [-2^128 .. -32, 8 .. 2^128], y: [-0.5 .. -2^-126, 2^-126 .. 1]}}
      - dtypes: [float32]
        kind: nan_made
        platform_dependent: true
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {classes: [broadcast], inputs: {x: [-2^128 .. -2^127, 2^127 .. 2^128], y: [-1 .. -2^-4, -2^-126, 2^-126 .. 2^-64, 2^-4 .. 1]}}
        - {classes: [inplace, out], inputs: {x: [2^127 .. 2^128], y: [-2^-126, 2^-4 .. 0.125]}}
        - {classes: [layout], inputs: {x: [2^127 .. 2^128], y: [-2^-126, 2^-4 .. 1]}}
        - {classes: [scalar], inputs: {x: [-2^128 .. -2^127, 65536 .. 2^19, 2^127 .. 2^128], y: [-0.5, -2^-126, 2^-126, 2^-30, 0.5]}}
        - {classes: [values], inputs: {x: [-2^128 .. -8, 4 .. 2^128], y: [-1 .. -2^-126, 2^-126 .. 2^-9, 2^-4 .. 1]}}
      - dtypes: [float64]
        kind: nan_made
        platform_dependent: true
        reason: The vector kernel gives NaN where the quotient overflows.
        link: https://github.com/pytorch/pytorch/issues/193753
        where:
        - {classes: [broadcast], inputs: {x: [-2^1024 .. -2^1019, 2^1023 .. 2^1024], y: [-1 .. -2^-4, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^-68, 2^-10 .. 2^-9, 2^-4 .. 1]}}
        - {classes: [inplace, out], inputs: {x: [2^969 .. 2^1024], y: [-2^-122 .. -2^-123, -2^-1022, 2^-4 .. 0.125]}}
        - {classes: [layout], inputs: {x: [2^969 .. 2^1024], y: [-2^-122 .. -2^-123, -2^-907 .. -2^-1022, 2^-4 .. 1]}}
        - {classes: [scalar], inputs: {x: [-2^1024 .. -2^512, -2^127 .. -2^102, 65536 .. 2^19, 2^52 .. 2^53, 2^173 .. 2^174, 2^512 .. 2^1024], y: [-0.5, -2^-62 .. -2^-63, -2^-446 .. -2^-447, -2^-1022 .. 2^-277, 2^-69 .. 2^-68, 2^-30, 2^-4 .. 0.5]}}
        - {classes: [values], inputs: {x: [-2^1024 .. -2^230, -256 .. -64, 8 .. 128, 2^52 .. 2^1024], y: [-0.5, -2^-59 .. -2^-60, -2^-242 .. 2^-134, 2^-62 .. 2^-61, 2^-4 .. 0.5]}}
    rms_norm:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, eps 7.62939453125e-06, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    roll:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    round:
      support:
      - {dtypes: [integer], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, listed, out, values]}
      - {dtypes: [float8, complex], status: unsupported}
    round_decimals:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [decimals -1, decimals 2, empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    rrelu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, lower 0.125 upper 0.3125, values]}
      - {dtypes: [float8], status: unsupported}
    rsqrt:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    scatter_add:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    scatter_max:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    searchsorted:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, side left, side right, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, side left, side right, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    selu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [float8], status: unsupported}
    sigmoid:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    sign:
      support:
      - {dtypes: [bool, signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16, bfloat16, float32, float64]
        kind: nan_lost
        reason: NaN gives 0.
        where:
        - {classes: [values], inputs: {x: [nan]}}
    signbit:
      support:
      - {dtypes: [bool, integer, float16, bfloat16, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    silu:
      support:
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, values]}
      - {dtypes: [float8], status: unsupported}
    sin:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    sinc:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [bool]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out, values], inputs: {x: [1]}, max_ulp: 2^30}
      - dtypes: [int8]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out, values], inputs: {x: [-128 .. -1, 1 .. 128]}, max_ulp: 2^31}
      - dtypes: [int16]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out, values], inputs: {x: [-32768 .. -1, 1 .. 32768]}, max_ulp: 2^31}
      - dtypes: [int32]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out], inputs: {x: [-2^24 .. -1, 1 .. 2^25]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [-2^31 .. -1, 1 .. 2^31]}, max_ulp: 2^31}
      - dtypes: [int64]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out], inputs: {x: [-2^21 .. -1, 1 .. 2^27]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [-2^52 .. -1, 1 .. 2^52]}, max_ulp: 2^31}
      - dtypes: [uint8]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out, values], inputs: {x: [1 .. 256]}, max_ulp: 2^31}
      - dtypes: [uint16]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out, values], inputs: {x: [1 .. 65536]}, max_ulp: 2^31}
      - dtypes: [uint32]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out], inputs: {x: [1 .. 2^24]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [1 .. 2^31]}, max_ulp: 2^31}
      - dtypes: [uint64]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [layout, out], inputs: {x: [1 .. 2^27]}, max_ulp: 2^31}
        - {classes: [values], inputs: {x: [1 .. 2^52]}, max_ulp: 2^31}
      - dtypes: [float16]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-4096 .. -1024, 1024 .. 65536]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-65536 .. -4, 4 .. 65536]}, max_ulp: 1}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^97 .. -64, -4 .. -1, 1 .. 4, 128 .. 4096, 2^40 .. 2^126]}, max_ulp: 32768}
        - {classes: [values], inputs: {x: [-2^127 .. -1, 1 .. 2^127]}, max_ulp: 32768}
      - dtypes: [bfloat16, float32]
        kind: nan_made
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^128 .. -2^127, 2^127 .. 2^128]}}
        - {classes: [values], inputs: {x: [-2^128 .. -2^126, 2^126 .. 2^128]}}
      - dtypes: [float32]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^65 .. -2^64, -512 .. -0.5, 0.5 .. 1024, 2^23 .. 2^24, 2^60 .. 2^71]}, max_ulp: 2^30}
        - {classes: [values], inputs: {x: [-2^127 .. -0.5, 0.5 .. 2^127]}, max_ulp: 2^31}
      - dtypes: [float64]
        kind: inaccurate
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^513 .. -2^329, -2^122 .. -2^121, -2^23 .. -64, -4 .. -0.5, 0.5 .. 4, 128 .. 2^53, 2^114 .. 2^193, 2^512 .. 2^970]}, max_ulp: 2^63}
        - {classes: [values], inputs: {x: [-2^1022 .. -0.5, 0.5 .. 2^1022]}, max_ulp: 2^63}
      - dtypes: [float64]
        kind: nan_made
        reason: pi times x is rounded first, which loses the zeros and overflows.
        where:
        - {classes: [inplace, layout, out], inputs: {x: [-2^1024 .. -2^1023, 2^1023 .. 2^1024]}}
        - {classes: [values], inputs: {x: [-2^1024 .. -2^1022, 2^1022 .. 2^1024]}}
    sinh:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [signed, bfloat16, float32]
        kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/issues/48641
        where:
        - {classes: [values], inputs: {x: [-128 .. -64, 64 .. 128]}}
      - dtypes: [uint8, uint16, uint64]
        kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/issues/48641
        where:
        - {classes: [values], inputs: {x: [64 .. 128]}}
      - dtypes: [uint32]
        kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/issues/48641
        where:
        - {classes: [layout, out, values], inputs: {x: [64 .. 128]}}
      - dtypes: [float64]
        kind: wrong_infinity
        platform_dependent: true
        reason: The vector kernel overflows early, with exp.
        link: https://github.com/pytorch/pytorch/issues/48641
        where:
        - {classes: [values], inputs: {x: [-1024 .. -512, 512 .. 1024]}}
    smooth_l1_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [beta 0.375, beta 1.0, empty, layout, values, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [-2 .. -2^-15, 2^-14 .. 2], x: [-1 .. -2^-14, 2^-14 .. 2]}, max_ulp: 4}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [values], inputs: {target: [-0.125 .. -2^-24, 2^-15 .. 2^-7], x: [-2^-6 .. -2^-16, 2^-17 .. 0.125]}}
    soft_margin_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: log1p(exp(-x y)) overflows, and its intermediates are in the dtype.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -0.5, 0.5 .. 1], x: [-4 .. -1, 2 .. 4]}, max_ulp: 2}
        - {classes: [values], inputs: {target: [-1 .. -2^-14, 2^-12 .. 1], x: [-65536 .. -2, 1 .. 16384]}, max_ulp: 8}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: log1p(exp(-x y)) overflows, and its intermediates are in the dtype.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -2^-9, 2^-4 .. 1], x: [-65536 .. -32768, -256 .. -64, 32 .. 65536]}}
        - {classes: [values], inputs: {target: [-1 .. -2^-12, 2^-11 .. 1], x: [-65536 .. -8, 8 .. 65536]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: log1p(exp(-x y)) overflows, and its intermediates are in the dtype.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -0.125, 0.5 .. 1], x: [-128 .. -64, -4 .. -2, 2 .. 4]}, max_ulp: 32}
        - {classes: [values], inputs: {target: [-1 .. -2^-5, -2^-14 .. -2^-123, 2^-92 .. 1], x: [-2^126 .. -1, 2 .. 2^98]}, max_ulp: 64}
      - dtypes: [bfloat16]
        kind: wrong_infinity
        reason: log1p(exp(-x y)) overflows, and its intermediates are in the dtype.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -0.125, -2^-36 .. -2^-118, 2^-4 .. 1], x: [-2^128 .. -2^127, -2^55 .. -2^54, 2^40 .. 2^128]}}
        - {classes: [values], inputs: {target: [-1 .. -2^-115, 2^-109 .. 1], x: [-2^128 .. -64, 64 .. 2^128]}}
      - dtypes: [float32]
        kind: wrong_infinity
        reason: log1p(exp(-x y)) overflows, and its intermediates are in the dtype.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -2^-5, 0.5 .. 1], x: [-2^128 .. -2^127, 256 .. 512, 2^60 .. 2^128]}}
        - {classes: [values], inputs: {target: [-1 .. -2^-114, 2^-109 .. 1], x: [-2^128 .. -64, 64 .. 2^128]}}
      - dtypes: [float64]
        kind: wrong_infinity
        reason: log1p(exp(-x y)) overflows, and its intermediates are in the dtype.
        where:
        - {classes: [layout], inputs: {target: [-1 .. -0.125, -2^-122 .. -2^-123, -2^-907 .. -2^-908, 2^-4 .. 1], x: [-2^1024 .. -2^1023, -16384, 32768 .. 2^51, 2^127 .. 2^193, 2^512 .. 2^1024]}}
        - {classes: [values], inputs: {target: [-1 .. -2^-13, -2^-31 .. 1], x: [-2^1024 .. -1024, 512 .. 2^1024]}}
    softmax:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, axis 0, axis 1, cancelling, constant, empty, exact, extreme, infinite, large, layout, listed, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    softmin:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    softplus:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [beta 1.0, beta 2.0, empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
    softshrink:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, lambd 0.5, lambd 3.0, layout, values]}
      - {dtypes: [float8], status: unsupported}
    softsign:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [empty, layout, values]}
      - {dtypes: [float8], status: unsupported}
    sort:
      support:
      - {dtypes: [bool, integer], status: native, classes: [axis -1 descending False, axis -1 descending True, axis 0 descending False, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1 descending False, axis -1 descending True, axis 0 descending False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    spherical_bessel_j0:
      support:
      - {dtypes: [bool, integer, float32, float64], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    sqrt:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    square:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    std:
      support:
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0, axis None correction 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    subtract:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: nan_made
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where:
        - {classes: [wide scalar], inputs: {x: [inf], y: [65536 .. 2^19]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where:
        - {classes: [wide scalar], inputs: {x: [64 .. 65536], y: [65536]}}
      - dtypes: [float16]
        kind: zero_sign
        reason: A Python scalar is rounded to float16 first, so 65536 becomes infinity.
        where:
        - {classes: [wide scalar], inputs: {x: [0], y: [2^-30]}}
      - dtypes: [complex64]
        kind: nan_made
        reason: Complex y is multiplied by 1 or -1, which spreads an infinity or NaN to its other part.
        where:
        - {classes: [broadcast], inputs: {x: [0, 2^-126 .. 2^-125, 2^-30 .. 128, 2^65 .. 2^66, inf, nan], y: [inf, nan]}}
        - {classes: [inplace, out], inputs: {x: [0.5 .. 8, 2^65 .. 2^66, inf], y: [inf, nan]}}
        - {classes: [layout], inputs: {x: [0.25 .. 8, 2^65 .. 2^66, inf], y: [inf, nan]}}
        - {classes: [mixed bfloat16, mixed float32], inputs: {x: [-4 .. -1, 0, 2^-126 .. 2^-125, 1, 2^64 .. 2^65], y: [-inf, nan]}}
        - {classes: [mixed complex128], inputs: {x: [2^-126 .. 2^-125, 1], y: [nan]}}
        - {classes: [mixed float16], inputs: {x: [-4 .. -1, 0, 2^-126 .. 2^-125, 2^-14, 1, 256 .. 512], y: [-inf, nan]}}
        - {classes: [mixed float64], inputs: {x: [-4 .. -1, 0 .. 2^-1022, 2^-126 .. 2^-125, 1, 2^512 .. 2^513], y: [-inf, nan]}}
        - {classes: [mixed int16], inputs: {x: [-1, 2, 64 .. 256], y: [nan]}}
        - {classes: [mixed int32], inputs: {x: [2 .. 4, 256 .. 65536], y: [nan]}}
        - {classes: [mixed int64], inputs: {x: [-2^63, -8 .. -4, 2^24 .. 2^32], y: [nan]}}
        - {classes: [mixed int8], inputs: {x: [-128 .. -64, -1, 1 .. 8], y: [nan]}}
        - {classes: [mixed uint8], inputs: {x: [1 .. 128], y: [nan]}}
        - {classes: [values], inputs: {x: [0, 2^-126 .. 2^-125, 2^-31 .. 2^-14, 2^-4 .. 128, 2^65 .. 2^66, inf, nan], y: [inf, nan]}}
      - dtypes: [complex128]
        kind: nan_made
        reason: Complex y is multiplied by 1 or -1, which spreads an infinity or NaN to its other part.
        where:
        - {classes: [broadcast], inputs: {x: [0 .. 2^-1021, 2^-30 .. 128, 2^513 .. 2^514, inf, nan], y: [inf, nan]}}
        - {classes: [inplace, out], inputs: {x: [0.5 .. 8, 2^513 .. 2^514, inf], y: [inf, nan]}}
        - {classes: [layout], inputs: {x: [0.25 .. 8, 2^513 .. 2^514, inf], y: [inf, nan]}}
        - {classes: [mixed bfloat16, mixed float32], inputs: {x: [-4 .. -1, 0 .. 2^-1021, 2^-126, 1, 2^64 .. 2^65], y: [-inf, nan]}}
        - {classes: [mixed complex64], inputs: {x: [2^-1022 .. 2^-1021, 1], y: [nan]}}
        - {classes: [mixed float16], inputs: {x: [-4 .. -1, 0 .. 2^-1021, 2^-14, 1, 256 .. 512], y: [-inf, nan]}}
        - {classes: [mixed float64], inputs: {x: [-4 .. -1, 0 .. 2^-1021, 1, 2^512 .. 2^513], y: [-inf, nan]}}
        - {classes: [mixed int16], inputs: {x: [-1, 2, 64 .. 256], y: [nan]}}
        - {classes: [mixed int32], inputs: {x: [2 .. 4, 256 .. 65536], y: [nan]}}
        - {classes: [mixed int64], inputs: {x: [-2^63, -8 .. -4, 2^24 .. 2^32], y: [nan]}}
        - {classes: [mixed int8], inputs: {x: [-128 .. -64, -1, 1 .. 8], y: [nan]}}
        - {classes: [mixed uint8], inputs: {x: [1 .. 128], y: [nan]}}
        - {classes: [values], inputs: {x: [0 .. 2^-1021, 2^-31 .. 2^-14, 2^-4 .. 128, 2^513 .. 2^514, inf, nan], y: [inf, nan]}}
    sum:
      support:
      - {dtypes: [bool, integer], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: ['axis (0, 1, 2) keepdims False', axis -1 keepdims False, axis -1 keepdims True, axis 0 keepdims False, axis 1 keepdims False, axis None keepdims False, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    take:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
    take_along_axis:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    tan:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    tanh:
      support:
      - {dtypes: [bool, integer], status: native, classes: [empty, layout, out, values]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    tanhshrink:
      support:
      - {dtypes: [integer, float16, bfloat16, float32, float64, complex], status: native, classes: [empty, layout, values]}
      - {dtypes: [bool, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-2 .. -2^-4, 2^-5 .. 2]}, max_ulp: 1024}
        - {classes: [values], inputs: {x: [-2 .. -2^-6, 2^-6 .. 2]}, max_ulp: 1024}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-2^-5 .. -2^-8, 2^-8 .. 2^-4]}}
        - {classes: [values], inputs: {x: [-2^-4 .. -2^-8, 2^-8 .. 2^-4]}}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [layout], inputs: {x: [-1 .. -2^-7, 2^-8 .. 1]}, max_ulp: 32768}
        - {classes: [values], inputs: {x: [-1 .. -2^-10, 2^-10 .. 1]}, max_ulp: 32768}
    threshold:
      support:
      - {dtypes: [signed, uint8, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, threshold 1.0 value 0.0, threshold 3.0 value 20.0, values]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    tile:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float8, float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    topk:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, empty, extreme, k 1 axis -1 largest False, k 16 axis 0 largest True, k 3 axis -1 largest True, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, k 1 axis -1 largest False, k 16 axis 0 largest True, k 3 axis -1 largest True, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    trace:
      support:
      - {dtypes: [signed, uint8], status: native, classes: [constant, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    trapezoid:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [axis -1, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Sums everything and subtracts the ends, which fails for an infinite end and rounds to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 256}
        - {classes: [small], max_ulp: 2}
        - {classes: [spread], max_ulp: 64}
      - dtypes: [float16]
        kind: nan_made
        reason: Sums everything and subtracts the ends, which fails for an infinite end and rounds to the dtype.
        where:
        - {classes: [extreme, infinite, masked, nan, spread]}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: Sums everything and subtracts the ends, which fails for an infinite end and rounds to the dtype.
        where:
        - {classes: [extreme, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Sums everything and subtracts the ends, which fails for an infinite end and rounds to the dtype.
        where:
        - {classes: [ordinary], max_ulp: 32768}
        - {classes: [small, spread], max_ulp: 8}
      - dtypes: [bfloat16, float32, float64]
        kind: nan_made
        reason: Sums everything and subtracts the ends, which fails for an infinite end and rounds to the dtype.
        where:
        - {classes: [infinite, masked, nan]}
      - dtypes: [bfloat16, float32, float64]
        kind: wrong_infinity
        reason: Sums everything and subtracts the ends, which fails for an infinite end and rounds to the dtype.
        where:
        - {classes: [extreme]}
    tril:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, extreme, inplace, k -1, k 0, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, inplace, k -1, k 0, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    triplet_margin_loss:
      support:
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, margin 1.0, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling], max_ulp: 2048}
        - {classes: [constant, extreme, spread], max_ulp: 32768}
        - {classes: [exact, zeros], max_ulp: 8}
        - {classes: [large], max_ulp: 16384}
        - {classes: [negative], max_ulp: 128}
        - {classes: [offset, outlier], max_ulp: 4096}
        - {classes: [ordered, small], max_ulp: 2}
        - {classes: [ordinary], max_ulp: 1024}
        - {classes: [subnormal], max_ulp: 4}
      - dtypes: [float16]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling], max_ulp: 8}
        - {classes: [constant, negative, offset, outlier, spread], max_ulp: 32768}
        - {classes: [exact, ordinary], max_ulp: 16}
        - {classes: [ordered, small, subnormal, zeros], max_ulp: 4}
    triu:
      support:
      - {dtypes: [bool, signed, uint8], status: native, classes: [constant, extreme, inplace, k 0, k 1, large, layout, negative, ordered, ordinary, out, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, exact, extreme, infinite, inplace, k 0, k 1, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
    trunc:
      support:
      - {dtypes: [integer, float16, bfloat16, float32, float64], status: native, classes: [empty, inplace, layout, out, values]}
      - {dtypes: [float8], status: unsupported}
    trunc_divide:
      support:
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, inplace, layout, listed, out, scalar, trap, values, wide scalar, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, inplace, layout, listed, out, scalar, trap, values, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, trap, values, wide scalar, mixed signed]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, listed, out, scalar, values, wide scalar, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, listed, out, scalar, values, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [uint16, uint32, uint64, float8], status: unsupported}
      faults:
      - dtypes: [int32, int64]
        kind: crash
        reason: The lowest integer over -1 kills the process.
        link: https://github.com/pytorch/pytorch/issues/138425
        where:
        - {classes: [trap]}
      - dtypes: [float16]
        kind: inaccurate
        reason: The quotient is rounded to the dtype before it is truncated.
        where:
        - {classes: [broadcast], inputs: {x: [-65536 .. -1, 0.5 .. 8, 1024 .. 65536], y: [-4 .. -0.25, -2^-8 .. -2^-9, 2^-9 .. 2^-8, 1 .. 32]}, max_ulp: 16}
        - {classes: [inplace, out], inputs: {x: [256 .. 65536], y: [-8 .. -4, -0.125 .. -2^-4, 1024 .. 2048]}, max_ulp: 128}
        - {classes: [layout], inputs: {x: [-256 .. -128, 1, 256 .. 65536], y: [-8 .. -2, -0.125 .. -2^-4, -2^-13 .. -2^-14, 2^-4 .. 0.125, 1 .. 2, 1024 .. 2048]}, max_ulp: 128}
        - {classes: [mixed int8], inputs: {x: [-65536 .. -32768], y: [32 .. 64]}, max_ulp: 1}
        - {classes: [mixed uint8], inputs: {x: [128 .. 256], y: [0.125 .. 0.25]}, max_ulp: 1}
        - {classes: [values], inputs: {x: [-65536 .. -2^-7, 2^-8 .. 65536], y: [-512 .. -2^-16, 2^-17 .. 2048]}, max_ulp: 1024}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: The quotient is rounded to the dtype before it is truncated.
        where:
        - {classes: [broadcast], inputs: {x: [-4 .. -1, 0.125 .. 1, 64 .. 256], y: [-4 .. -2, -0.5 .. -0.25, 2^-10 .. 2^-9, 2^-4 .. 4]}, max_ulp: 64}
        - {classes: [inplace, out], inputs: {x: [2, 2048 .. 4096], y: [2^-4 .. 0.125, 16 .. 32]}, max_ulp: 16}
        - {classes: [layout], inputs: {x: [0.5 .. 2, 2048 .. 4096], y: [-2^-4 .. -2^-5, 2^-4 .. 0.125, 16 .. 32]}, max_ulp: 16}
        - {classes: [mixed int16], inputs: {x: [-16 .. -8, 2 .. 16, 16384 .. 32768], y: [-0.25 .. -0.125, 2^-4 .. 0.5, 128 .. 256]}, max_ulp: 16}
        - {classes: [mixed int32], inputs: {x: [-16 .. -8, 2 .. 16], y: [-0.25 .. -0.125, 2^-4 .. 0.5]}, max_ulp: 16}
        - {classes: [mixed int64], inputs: {x: [-16 .. -8, 8 .. 16, 2^56 .. 2^57], y: [-0.25 .. -0.125, 0.25 .. 0.5, 2^45 .. 2^46]}, max_ulp: 8}
        - {classes: [mixed int8], inputs: {x: [-16 .. -8, -1, 8 .. 16], y: [-0.25 .. -0.125, 2^-4 .. 0.5]}, max_ulp: 32}
        - {classes: [mixed uint8], inputs: {x: [1], y: [2^-4 .. 0.125]}, max_ulp: 32}
        - {classes: [values], inputs: {x: [-2^101 .. -2^40, -2^19 .. -0.25, -2^-18 .. -2^-114, 2^-121 .. 2^-53, 2^-24 .. 2^-23, 2^-9 .. 2^-5, 0.25 .. 2^124], y: [-2^97 .. -2^31, -4096 .. -2^-17, -2^-41 .. -2^-90, 2^-127 .. 65536, 2^47 .. 2^115]}, max_ulp: 128}
    unique_values:
      support:
      - {dtypes: [bool, integer], status: native, classes: [constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float16, bfloat16, float32, float64], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [uint16, uint32, uint64]
        kind: exception
        reason: The dtype has a kernel for some shapes only.
        where:
        - {classes: [ordinary]}
    vander:
      support:
      - {dtypes: [integer], status: native, classes: [columns 4, columns 7, constant, empty, extreme, large, layout, negative, ordered, ordinary, outlier, spread, zeros]}
      - {dtypes: [float32, float64], status: native, classes: [cancelling, columns 4, columns 7, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8, float16, bfloat16], status: unsupported}
    var:
      support:
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [axis -1 correction 0, axis -1 correction 1, axis 0 correction 0, axis None correction 0, cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    vecdot:
      support:
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [integer, float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling, ordinary], max_ulp: 8}
      - dtypes: [float16]
        kind: nan_made
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [extreme, spread]}
      - dtypes: [bfloat16]
        kind: inaccurate
        reason: Intermediates are rounded to the dtype.
        where:
        - {classes: [cancelling], max_ulp: 32}
        - {classes: [ordinary], max_ulp: 16}
    vector_norm:
      support:
      - {dtypes: [float16, bfloat16, float32, float64, complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, order 1 axis -1, order 2 axis -1, order 2 axis 0, order inf axis -1, ordered, ordinary, out, outlier, small, sparse, spread, subnormal, zeros]}
      - {dtypes: [float8], status: unsupported}
    view_as_real:
      support:
      - {dtypes: [complex], status: native, classes: [cancelling, constant, empty, exact, extreme, infinite, large, layout, masked, nan, near one, negative, offset, ordered, ordinary, outlier, small, sparse, spread, subnormal, zeros]}
    where:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32, uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint16, uint32, uint64, float8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [complex], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64, mixed complex]}
    xlog1py:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: nan_lost
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [2^-30], y: [-inf, -65536 .. -1]}}
      - dtypes: [float16]
        kind: nan_made
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [-inf, 65536 .. 2^19, inf], y: [0, 2^-30]}}
      - dtypes: [float16]
        kind: subnormals_flushed
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [-65536 .. -64, 128 .. 65536], y: [2^-30]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [-2048 .. -2^-24, 2^-30 .. 4, 64 .. 2^19], y: [-1 .. -2^-24, 2^-24 .. 2, 65536 .. 2^19, inf]}}
    xlogy:
      support:
      - {dtypes: [bool], status: native, classes: [broadcast, empty, layout, out, scalar, values]}
      - {dtypes: [int8, int16, int32], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, wide scalar, mixed bool, mixed signed, mixed uint8]}
      - {dtypes: [int64], status: native, classes: [broadcast, empty, layout, out, scalar, trap, values, mixed bool, mixed int8, mixed int16, mixed int32, mixed uint8]}
      - {dtypes: [uint8], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar, mixed bool, mixed signed]}
      - {dtypes: [uint16, uint32, uint64], status: native, classes: [broadcast, empty, layout, out, scalar, values, wide scalar]}
      - {dtypes: [float16], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, wide scalar, mixed bool, mixed signed, mixed uint8, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [bfloat16, float32, float64], status: native, classes: [broadcast, empty, inplace, layout, out, scalar, values, mixed bool, mixed signed, mixed uint8, mixed float16, mixed bfloat16, mixed float32, mixed float64]}
      - {dtypes: [float8], status: unsupported}
      faults:
      - dtypes: [float16]
        kind: nan_lost
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [2^-30], y: [-inf, -65536 .. -2^-24]}}
      - dtypes: [float16]
        kind: nan_made
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [65536 .. 2^19], y: [1]}}
      - dtypes: [float16]
        kind: wrong_infinity
        reason: A Python scalar is rounded to the dtype first, so 65536 becomes infinity and 1e-9 zero.
        where:
        - {classes: [wide scalar], inputs: {x: [-2048 .. -2^-24, 2^-30 .. 4, 64 .. 2^19], y: [0, 2^-30, 0.25 .. 4, 65536 .. 2^19, inf]}}
end: true
