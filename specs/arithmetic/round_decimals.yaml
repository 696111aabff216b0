op: round_decimals
summary: The value rounded to a number of decimal places.
family: unary
inputs: [x]
params: {decimals: [2, -1]}
dtypes: [floating]
reference: round(x * 10 ** decimals) / 10 ** decimals if decimals > 0 else round(x / 10 ** -decimals) * 10 ** -decimals
bindings:
  numpy:
    call: np.round(x, decimals=decimals)
    out: np.round(x, decimals=decimals, out=out)
  torch:
    call: torch.round(x, decimals=decimals)
    inplace: x.round_(decimals=decimals)
    out: torch.round(x, decimals=decimals, out=out)
  paddle:
    call: paddle.round(x, decimals=decimals)
    inplace: x.round_(decimals=decimals)
    out: paddle.round(x, decimals=decimals, out=out)
