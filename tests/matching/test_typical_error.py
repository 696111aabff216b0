"""Sums in float32 pass in any usual order, and narrower arithmetic fails though the bound admits it."""

import numpy as np
import pytest

from opconform import assert_matches

K = 4096


def toward_zero(x):
    near = x.astype(np.float32)
    return np.where(abs(near) > abs(x), np.nextafter(near, np.float32(0)), near)


def sequential(terms):
    return np.add.accumulate(terms, 0, np.float32)[-1]


def pairwise(terms):
    while len(terms) > 1:
        terms = terms[::2] + terms[1::2]
    return terms[0]


def truncating(terms):
    total = np.zeros(terms.shape[1:], np.float32)
    for term in terms:
        total = toward_zero(total + term.astype(float))
    return total


def blocks(terms, size):
    return np.moveaxis(terms.reshape(-1, size, *terms.shape[1:]), 1, 0)


ORDERS = {
    "sequential": sequential,
    "pairwise": pairwise,
    "blocked": lambda terms: sequential(sequential(blocks(terms, 128))),
    "in lanes": lambda terms: pairwise(sequential(terms.reshape(-1, 4, *terms.shape[1:]))),
    "truncating": truncating,
    "truncating backwards": lambda terms: truncating(terms[::-1]),
    "truncating in blocks": lambda terms: truncating(truncating(blocks(terms, 1024))),
    "truncating in lanes": lambda terms: truncating(truncating(terms.reshape(-1, 4, *terms.shape[1:]))),
}
FILLS = {
    "normal": lambda random, shape: random.standard_normal(shape),
    "constant": lambda random, shape: np.full(shape, random.uniform(0.1, 2)),
    "positive": lambda random, shape: random.uniform(0, 1, shape),
    "offset": lambda random, shape: random.standard_normal(shape) + 0.4,
    "heavy tails": lambda random, shape: random.standard_t(2, shape),
    "alternating": lambda random, shape: np.resize(random.uniform([1, -0.9], [1.1, -0.8]), shape),
    "sorted": lambda random, shape: np.sort(random.standard_normal(shape) + 0.1),
}


def factors(fill, size=12, seed=0, k=K):
    random = np.random.default_rng(seed)
    other = "positive" if fill in ("alternating", "sorted") else fill
    return np.float32(FILLS[fill](random, (size, k))), np.float32(FILLS[other](random, (k, size)))


def tf32(x, rounds):
    return ((x.view(np.uint32) + np.uint32(0x1000 * rounds)) & np.uint32(0xFFFFE000)).view(np.float32)


@pytest.mark.parametrize("fill", FILLS)
@pytest.mark.parametrize("order", ORDERS)
def test_a_float32_sum_passes(order, fill):
    x, y = factors(fill)
    products = x.T[:, :, None].astype(float) * y[:, None]
    terms = toward_zero(products) if "truncating" in order else np.float32(products)
    assert assert_matches(ORDERS[order](terms), "matmul", inputs=(x, y)).judged == 144
    assert assert_matches(ORDERS[order](x.T), "sum", inputs=x).judged == 12


NARROW = {
    "TF32": lambda x, y: tf32(x, True) @ tf32(y, True),
    "truncated TF32": lambda x, y: tf32(x, False) @ tf32(y, False),
    "a float16 result": lambda x, y: np.float32(np.float16(x @ y)),
}


@pytest.mark.parametrize("size", [12, 200])
@pytest.mark.parametrize("kernel", NARROW)
def test_narrower_arithmetic_fails_within_the_bound_for_every_order(kernel, size):
    x, y = factors("normal", size)
    got = NARROW[kernel](x, y)
    assert (abs(got - x.astype(float) @ y) < K * 2.0**-24 * (abs(x) @ abs(y))).all()
    with pytest.raises(AssertionError, match=r"(?s)more than a sum in float32 typically can.* got .*allowed"):
        assert_matches(got, "matmul", inputs=(x, y))


def test_a_float16_result_fails_even_where_truncation_could_err_as_much():
    x, y = factors("normal", k=4 * K)
    with pytest.raises(AssertionError, match="at most 11 significant bits"):
        assert_matches(NARROW["a float16 result"](x, y), "matmul", inputs=(x, y))
    x, y = np.sign(x), np.sign(y)
    assert assert_matches(x @ y, "matmul", inputs=(x, y)).width_ulp == 2


def test_tf32_fails_inside_attention():
    query, key, value = np.float32(np.random.default_rng(0).standard_normal((3, 1024, 128)))

    def attention(matmul):
        weight = np.exp(matmul(query, key.T) * np.float32(0.088))
        got = matmul(weight / weight.sum(-1, keepdims=True), value)
        params = {"causal": False, "scale": 0.088}
        return assert_matches(got, "attention", inputs=(query, key, value), params=params)

    assert attention(np.matmul).sharp > 0.9
    with pytest.raises(AssertionError, match="typically"):
        attention(NARROW["TF32"])


def test_rows_whose_sum_may_overflow_do_not_count_as_rounding_errors():
    x = factors("normal")[0]
    x[:4] *= 1e19
    with np.errstate(over="ignore"):
        got = x / np.sqrt((x * x).sum(-1, keepdims=True))
    assert assert_matches(got, "normalize", inputs=x).sharp == pytest.approx(8 / 12)


FAULTS = NARROW | {
    "integers": lambda x, y: np.rint(x @ y),
    "an offset": lambda x, y: x @ y + np.float32(0.25),
}


@pytest.mark.parametrize("op", ["bmm", "matmul"])
@pytest.mark.parametrize(("fault", "head"), list(zip(FAULTS, (3, 0, 5, 6, 2), strict=True)))
def test_one_head_in_narrower_arithmetic_fails(op, fault, head):
    x, y = map(np.stack, zip(*(factors("normal", 70, seed) for seed in range(8)), strict=True))
    got = x @ y
    got[head] = FAULTS[fault](x[head], y[head])
    with pytest.raises(AssertionError, match=f"inaccurate.* at index {head} of axis 0"):
        assert_matches(got, op, inputs=(x, y))


@pytest.mark.parametrize("fault", ["TF32", "a float16 result", "integers"])
@pytest.mark.parametrize("part", [np.s_[-24:, :], np.s_[:1, :], np.s_[-1:, :], np.s_[:, :1], np.s_[:, -1:]])
def test_the_first_or_last_rows_or_columns_in_narrower_arithmetic_fail(part, fault):
    x, y = factors("normal", 200)
    got = x @ y
    got[part] = FAULTS[fault](x, y)[part]
    with pytest.raises(AssertionError, match="inaccurate"):
        assert_matches(got, "matmul", inputs=(x, y))


@pytest.mark.parametrize("fill", FILLS)
@pytest.mark.parametrize("order", ["sequential", "pairwise", "blocked", "truncating", "truncating in lanes"])
def test_every_row_and_column_of_a_float32_sum_passes(order, fill):
    x, y = factors(fill, 24)
    products = x.T[:, :, None].astype(float) * y[:, None]
    terms = toward_zero(products) if "truncating" in order else np.float32(products)
    assert assert_matches(ORDERS[order](terms), "matmul", inputs=(x, y)).judged == 24 * 24


def test_a_last_row_of_a_norm_that_was_rounded_to_float16_fails():
    x, weight = factors("normal", 100, k=2**15)[0], np.ones(2**15, np.float32)
    x += np.sign(x) / 8
    got = x / np.sqrt(np.mean(x * x, -1, keepdims=True) + np.float32(1e-5))
    got[-1] = np.float16(got[-1])
    with pytest.raises(AssertionError, match="at index 99 of axis 0 have at most 11 significant bits"):
        assert_matches(got, "rms_norm", inputs=(x, weight), params={"eps": 1e-5})
