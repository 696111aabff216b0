"""A kernel may refuse what nobody claimed for it, and the pass then says so."""

import pytest

NUMPY = "--target=numpy"
TOTAL = ("--op=max", "--dtype=float32", NUMPY)
ONE_AXIS = """
def kernel(x, axis, keepdims):
    if axis != -1 or keepdims:
        raise {}
    return np.max(x, axis)
"""


def test_a_slip_that_reads_like_a_refusal_is_a_fault(project):
    project.spec()
    impl = project.kernel(ONE_AXIS.format("TypeError('ufunc is not supported for the input types')"))
    assert project.run(*TOTAL, impl).status == 1


def test_refused_params_pass_only_unclaimed_and_visibly(project):
    project.spec()
    impl = project.kernel(ONE_AXIS.format("NotImplementedError"))
    outcome = project.run(*TOTAL, impl)
    assert (outcome.status, outcome.says("left out")) == (0, True)
    for name in ("summary.md", "junit.xml"):
        assert "left out" in (project.root / "opconform-report" / name).read_text(encoding="utf-8")
    (cell,) = project.results()["cells"]
    assert (
        sum(
            all(refused == planned for planned, _, refused, _ in own.values())
            for own in cell["coverage"].values()
        )
        == 5
    )
    assert project.run(*TOTAL, impl, "--param=axis=-1", "--param=keepdims=false").status == 0
    assert (
        project.run(*TOTAL, impl, "--param=axis=-1", "--param=axis=0", "--param=keepdims=false").status == 1
    )


def test_a_refused_dtype_that_was_named(project):
    project.spec()
    impl = project.kernel(
        "def kernel(x):\n    if x.itemsize > 1: raise NotImplementedError\n    return x + x"
    )
    assert project.run(NUMPY, impl).status == 0
    assert project.run(NUMPY, impl, "--dtype=int8", "--dtype=int16").status == 1


@pytest.mark.parametrize("refusal", ["NotImplementedError", "TypeError"])
def test_refused_scalars_that_were_claimed(project, refusal):
    project.spec()
    impl = project.kernel(f"""
        def kernel(x, y):
            if not isinstance(x, np.ndarray) or not isinstance(y, np.ndarray):
                raise {refusal}
            return x + y
    """)
    add = ("--op=add", "--dtype=int8", NUMPY, impl)
    assert project.run(*add).status == 0
    assert project.run(*add, "--operands=scalar").status == 1


def test_mixed_operands_are_tried_on_an_op_that_is_not_elementwise(project):
    project.spec()
    matmul = ("--op=matmul", "--dtype=float32", NUMPY, "--operands=mixed")
    assert project.run(*matmul, project.kernel("def kernel(x, y): return x @ y")).status == 0
    narrowing = project.kernel("def kernel(x, y): return x @ y.astype(x.dtype)")
    assert project.run(*matmul, narrowing).status == 1


def test_a_claim_that_no_case_tries(project):
    project.spec()
    outcome = project.run(NUMPY, project.kernel("def kernel(x): return x + x"), "--operands=mixed")
    assert outcome.status == 2
