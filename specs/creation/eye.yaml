op: eye
summary: A matrix with ones on its diagonal and zeros elsewhere.
family: shaped
inputs: []
params:
  - {rows: 5, columns: 5}
  - {rows: 3, columns: 37}
  - {rows: 37, columns: 3}
  - {rows: 1, columns: 1}
dtypes: [all]
reference: arange(rows)[:, None] == arange(columns)
bindings:
  numpy: np.eye(rows, columns, dtype=dtype)
  torch:
    call: torch.eye(rows, columns, dtype=dtype)
    out: torch.eye(rows, columns, dtype=dtype, out=out)
  paddle: paddle.eye(rows, columns, dtype=dtype)
  onnxruntime: EyeLike(const([[0] * columns] * rows, dtype))
