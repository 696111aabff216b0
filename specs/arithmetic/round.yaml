op: round
aliases: [rint]
summary: The nearest whole number; a tie goes to the even one.
family: unary
inputs: [x]
dtypes: [numeric]
reference: round(x)
bindings:
  numpy:
    call: np.round(x)
    out: np.round(x, out=out)
  torch:
    call: torch.round(x)
    inplace: x.round_()
    out: torch.round(x, out=out)
  paddle:
    call: paddle.round(x)
    inplace: x.round_()
    out: paddle.round(x, out=out)
  onnxruntime: Round(x)
cases:
  - name: ties go to even
    x: [0.5, 1.5, 2.5, -2.5]
    expect: [0, 2, 2, -2]
