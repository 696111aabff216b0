"""Numbers, params and tensors from the text that was written."""

import math
import re
from collections.abc import Iterator
from typing import Any

from opconform.harness import limits

Number = bool | int | float | complex

_BOOLS = {"true": True, "false": False}
_DIGITS = r"[0-9]+(?:_[0-9]+)*"
_INTEGER = re.compile(rf"[-+]?(?:{_DIGITS}|0x[0-9a-f]+|0o[0-7]+|0b[01]+)")
_HEX_FLOAT = re.compile(r"[-+]?0x(?P<digits>[0-9a-f]+(?:\.[0-9a-f]*)?|\.[0-9a-f]+)(?:p[-+]?[0-9]+)?")
_DECIMAL = re.compile(rf"[-+]?(?P<digits>{_DIGITS}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:e[-+]?[0-9]+)?")
_SPECIAL = re.compile(r"([-+]?)\.?(inf|infinity|nan)")
_SECOND_SIGN = re.compile(r"(?<=[^ep])(?=[-+])")
# A slip such as "1 2", "1/3" or a typographic minus must not pass for a word.
_MEANT_AS_NUMBER = re.compile(r"[-+\u2212\u2013]?\s*\.?\d|[-+\u2212\u2013]\s*\.?inf", re.IGNORECASE)
_LONGEST = 1200
"""Room for the exact decimal expansion of any float64."""


def real(text: str) -> int | float | None:
    """The real number that a text spells, if any. Raises ValueError for one that would be misread."""
    spelling = text.strip().lower()
    if len(spelling) > _LONGEST:
        return None
    if special := _SPECIAL.fullmatch(spelling):
        return float(special[1] + special[2])
    if _INTEGER.fullmatch(spelling):
        if re.match(r"[-+]?0[0-9_]", spelling):
            raise ValueError(f'"{text}" has a leading zero; write numbers without one, and 1,000 as 1000')
        integer = int(spelling, 0)
        if integer.bit_length() > 1023:
            raise ValueError(f'"{text}" is too large for any dtype; write inf if that is meant')
        return -0.0 if integer == 0 and spelling[0] == "-" else integer
    match = _DECIMAL.fullmatch(spelling) or _HEX_FLOAT.fullmatch(spelling)
    if not match:
        return None
    try:
        value = float.fromhex(spelling) if match.re is _HEX_FLOAT else float(spelling)
    except OverflowError:
        value = math.inf
    if math.isinf(value):
        raise ValueError(f'"{text}" is too large for any dtype; write inf if that is meant')
    if value == 0 and match["digits"].strip("0._"):
        raise ValueError(f'"{text}" is too small for any dtype; write 0 if that is meant')
    return value


def number(text: Any) -> Number:
    """One element of a tensor."""
    if not isinstance(text, str):
        raise ValueError(f"{'null' if text is None else 'a mapping'} is not a number; write one, such as 0")
    if text.lower() in _BOOLS:
        return _BOOLS[text.lower()]
    if (value := real(text)) is not None:
        return value
    spelling = text.lower().removeprefix("(").removesuffix(")")
    if spelling.endswith("j") and len(text) < _LONGEST:
        parts = _SECOND_SIGN.split(re.sub(r" ?([-+]) ?", r"\1", spelling[:-1]), maxsplit=1)
        first, second = map(real, ["0", *parts][-2:])
        if first is not None and second is not None:
            return complex(first, second)
    advice = "put commas between values" if " " in text else "write one such as 1, -0, 1e-3, inf, nan or 1+2j"
    raise ValueError(f'"{text}" is not a number; {advice}')


def param(written: Any) -> Any:
    """One value of a param, typed by its text. A list is a tuple."""
    if isinstance(written, list):
        return tuple(map(param, written))
    if isinstance(written, dict):
        raise ValueError("a param's value cannot be a mapping; write a number, a word or a list")
    if written is None or (written == "None" and not written.quoted):
        return None
    if written.quoted:
        return str(written)
    if written.lower() in _BOOLS:
        return _BOOLS[written.lower()]
    if (value := real(written)) is not None:
        return value
    if _MEANT_AS_NUMBER.match(written):
        raise ValueError(f'"{written}" is not a real number; put commas between values, and text in quotes')
    return str(written)


def tensor(written: Any) -> Any:
    """Nested lists of numbers, all rows of one length."""
    shape(written)
    return _numbers(written)


def _numbers(written: Any) -> Any:
    return [_numbers(item) for item in written] if isinstance(written, list) else number(written)


def shape(nested: Any) -> tuple[int, ...]:
    if not isinstance(nested, list):
        return ()
    first, *others = dict.fromkeys(map(shape, nested)) or [()]
    if others:
        found = " beside ".join(f"shape {list(s)}" if s else "a number" for s in (first, others[0]))
        raise ValueError(f"ragged tensor: {found}; give every row the same length")
    if len(first) >= limits.TENSOR_RANK:
        raise ValueError(f"a tensor has more than {limits.TENSOR_RANK} axes, which is the limit; use fewer")
    return (len(nested), *first)


def extremes(nested: Any) -> list[Number]:
    """A few of a tensor's values, or their parts. A dtype that holds them holds the tensor."""
    numbers = list(_elements(nested))
    parts = [part for value in numbers for part in (value.real, value.imag)]
    finite = [part for part in parts if math.isfinite(part) and part]
    return [
        *[value for value in numbers if isinstance(value, complex)][:1],
        *[part for part in parts if math.isinf(part)][:1],
        *[part for part in parts if math.isnan(part)][:1],
        *[part for part in finite if part != int(part)][:1],
        *([min(finite), max(finite), min(finite, key=abs)] if finite else []),
    ]


def _elements(nested: Any) -> Iterator[Number]:
    if isinstance(nested, list):
        for item in nested:
            yield from _elements(item)
    else:
        yield nested
