op: nan_to_num
summary: Numbers in place of NaN and the infinities; by default 0 and the dtype's limits.
family: unary
inputs: [x]
params:
  - {for_nan: 0.0, posinf: null, neginf: null}
  - {for_nan: 1.5, posinf: 96.0, neginf: -3.0}
dtypes: [floating]
reference: |
  top = highest if posinf is None else posinf
  bottom = lowest if neginf is None else neginf
  where(isnan(x), for_nan, where(x == inf, top, where(x == -inf, bottom, x)))
bindings:
  numpy: np.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf)
  torch:
    call: torch.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf)
    inplace: x.nan_to_num_(nan=for_nan, posinf=posinf, neginf=neginf)
    out: torch.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf, out=out)
  paddle:
    call: paddle.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf)
    inplace: x.nan_to_num_(nan=for_nan, posinf=posinf, neginf=neginf)
