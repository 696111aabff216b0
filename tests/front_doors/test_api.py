import numpy as np
import pytest

from opconform import LeftOutWarning, UsageError, assert_conforms


@pytest.fixture
def conforms(project):
    project.spec(dtypes="int8, int16")

    def call(fn, op="twice", **arguments):
        return assert_conforms(
            fn, op, **{"framework": "numpy", "specs": "specs", "depth": "quick"} | arguments
        )

    return call


def int8_only(x):
    if x.dtype != np.int8:
        raise NotImplementedError
    return x + x


def refuses(x):
    raise NotImplementedError


def test_a_sound_kernel_passes_in_every_dtype(conforms):
    cells = conforms(lambda x: x + x)
    assert [(cell.dtype, cell.status) for cell in cells] == [("int8", "pass"), ("int16", "pass")]


def test_a_wrong_kernel_fails_with_its_worst_input(conforms):
    with pytest.raises(AssertionError, match=r"(?s)FAIL twice\[int8-numpy:cpu\].*x = 3") as raised:
        conforms(lambda x: x + x + (x == 3).astype(x.dtype), dtypes=np.int8)
    assert "opconform run" not in str(raised.value)


def test_a_refusal_fails_only_where_the_dtype_was_asked_for(conforms):
    with pytest.warns(LeftOutWarning, match=r"twice\[int16-numpy:cpu\]: unsupported"):
        assert [cell.status for cell in conforms(int8_only)] == ["pass", "unsupported"]
    with pytest.raises(AssertionError, match=r"twice\[int16-numpy:cpu\]"):
        conforms(int8_only, dtypes=["int8", np.dtype("int16")])


@pytest.mark.parametrize(
    ("kernel", "arguments", "message"),
    [
        (refuses, {}, "nothing was checked"),
        (int8_only, {"device": "cuda"}, "did not run"),
        (int8_only, {"shapes": "ndim == 99"}, "no case could be made"),
    ],
)
def test_a_kernel_that_was_not_checked_does_not_pass(conforms, kernel, arguments, message):
    with pytest.raises(AssertionError, match=message):
        conforms(kernel, **arguments)


def test_claims_keep_other_shapes_and_layouts_away(conforms):
    def seen(**claims):
        forms = set()
        conforms(lambda x: forms.add((x.ndim, x.flags.c_contiguous)) or x + x, dtypes="int8", **claims)
        return forms

    assert seen(shapes="ndim == 1", layouts="contiguous") == {(1, True)}
    assert seen() > {(1, True)}


def test_scalars_reach_a_kernel_only_if_it_asks(conforms):
    def operand_types(**claims):
        types = set()
        conforms(lambda x, y: types.add(type(y)) or np.add(x, y), "add", dtypes="float32", **claims)
        return types

    assert operand_types() == {np.ndarray}
    assert float in operand_types(operands=["scalar"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"op": "twise"}, 'did you mean "twice"'),
        ({"dtypes": []}, "nothing would be checked"),
        ({"dtypes": ["int8", "float16"]}, 'no selected op has the dtype "float16"'),
        ({"framework": "nunpy"}, 'did you mean "numpy"'),
        ({"depth": "quik"}, 'did you mean "quick"'),
        ({"layouts": []}, "no layout is left"),
        ({"operands": "scalars"}, 'did you mean "scalar"'),
        ({"params": {"axis": [0]}}, "unknown param"),
    ],
)
def test_a_mistake_in_the_arguments_is_named(conforms, arguments, message):
    with pytest.raises(UsageError, match=message):
        conforms(int8_only, **arguments)
