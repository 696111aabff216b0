import pytest

from opconform import UsageError
from opconform.harness.run.selection import Selection
from opconform.harness.run.settings import Settings
from opconform.harness.spec.model import Input, Spec


def spec(op, dtypes=("float16", "float32"), aliases=()):
    return Spec(op=op, aliases=aliases, family="unary", inputs={"x": Input()}, dtypes=dtypes, reference="x")


SPECS = [spec("clip", aliases=("clamp",)), spec("invert", ("int8",)), spec("log"), spec("log2")]


def cells(specs=SPECS, **filters):
    units = Selection(Settings(), **filters).units(specs)
    return [f"{u.spec.op}[{u.dtype}-{target.name}]" for u in units for target in u.targets]


@pytest.mark.parametrize(
    ("ops", "wanted"),
    [
        (["log"], ["log"]),
        (["clamp"], ["clip"]),
        (["log*"], ["log", "log2"]),
        (["log[0-9]"], ["log2"]),
        (["LOG", "log", "clip"], ["clip", "log"]),
    ],
)
def test_ops_are_chosen_by_name_alias_or_glob(ops, wanted):
    assert cells(ops=ops, dtypes=["FP16"], targets=["numpy"]) == [f"{op}[float16-numpy:cpu]" for op in wanted]


def test_pasted_ids_select_those_cells_and_no_crossing_of_them():
    ids = ["clip[float16-numpy:cpu]", "log[float32-torch:cuda]"]
    assert cells(ops=ids) == ids
    assert cells(ops=["specs/clip.yaml::clamp[half-numpy]"]) == ids[:1]


def test_only_a_named_target_is_required():
    targets = Selection(Settings(), ops=["clip", "log[float32-torch:cuda]"]).targets
    assert [target.name for target in targets if target.required] == ["torch:cuda"]
    assert len(targets) > 1


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"ops": ["log", "clmap"]}, 'unknown op "clmap"; did you mean "clamp"?'),
        ({"ops": ["z*"]}, 'unknown op "z*"'),
        ({"ops": [""]}, 'unknown op ""'),
        ({"ops": ["log", "invert"], "dtypes": ["float16"]}, '"invert" has no cell in the chosen dtypes'),
        ({"ops": ["log[int8-numpy:cpu]"]}, "its dtypes are float16, float32"),
        ({"dtypes": ["float16", "complex"]}, 'no selected op has the dtype "complex"'),
        ({"dtypes": ["flaot16"]}, 'did you mean "float16"?'),
        ({"targets": ["troch"]}, 'did you mean "torch"?'),
        ({"ops": ["log[float16-numpy:cpu]"], "targets": ["torch"]}, "in none of the cells named"),
        ({"ops": ["log[float16-numpy:cpu]"], "dtypes": ["float32"]}, "no selected op has the dtype"),
        ({"shard": "0/2"}, "I from 1 to N"),
        ({"shard": "3/2"}, "I from 1 to N"),
        ({"shard": "half"}, "I from 1 to N"),
        ({"shard": "1/8"}, "8 shards are too many"),
    ],
)
def test_a_filter_that_matches_nothing_is_an_error(filters, message):
    with pytest.raises(UsageError) as raised:
        cells(**filters)
    assert message in str(raised.value)


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_shards_are_even_stable_and_hold_every_unit_once(count):
    specs = [spec(f"op{number}") for number in range(20)]

    def share(index, specs, targets):
        units = Selection(Settings(), shard=f"{index}/{count}", targets=targets).units(specs)
        assert all(len(unit.targets) == len(targets) for unit in units)
        return sorted(unit.key for unit in units)

    shares = [share(index + 1, specs, ["numpy", "torch"]) for index in range(count)]
    assert sorted(key for each in shares for key in each) == sorted(
        (s.op, d) for s in specs for d in s.dtypes
    )
    assert max(map(len, shares)) - min(map(len, shares)) <= 1
    assert shares == [share(index + 1, specs[::-1], ["paddle"]) for index in range(count)]


def test_filters_cover_a_cell_that_lost_its_spec_but_not_one_of_another_shard():
    selection = Selection(Settings(), ops=["log*"], targets=["numpy"], shard="1/4")
    [mine] = selection.units(SPECS)
    covered = [(s.op, d) for s in SPECS for d in s.dtypes if selection.covers(s.op, d, "numpy:cpu")]
    assert covered == [mine.key]
    assert selection.covers("log10", "float16", "numpy:cpu")
    assert not selection.covers("log10", "float16", "torch:cpu")
