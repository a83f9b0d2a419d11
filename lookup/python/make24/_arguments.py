"""Arguments as the C API takes them. These refuse what ctypes or the library would silently misread."""

import math
import numbers
import operator
from collections.abc import Iterable, Mapping
from ctypes import Array, c_int
from fractions import Fraction
from typing import get_args

from ._errors import BadInputError, TooLargeError
from ._values import Notation


def text(name: str, value: str) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    # A zero byte would cut the text short and hide the rest, so it goes as the symbol for one.
    return value.replace("\0", "\N{SYMBOL FOR NULL}").encode(errors="surrogatepass")


def integer(name: str, value: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    number = operator.index(value)
    if c_int(number).value != number:
        raise TooLargeError(f"{name} must fit in 32 bits")
    return number


def natural(name: str, value: int) -> int:
    number = integer(name, value)
    if number < 0:
        raise BadInputError(f"{name} must be 0 or more, not {number}")
    return number


def refuse_bytes(name: str, values: object) -> None:
    """Iterating over bytes would give the codes of their characters."""
    if isinstance(values, bytes | bytearray):
        raise TypeError(f"{name} must be a str or numbers, not bytes")


def integers(name: str, values: Iterable[int]) -> "tuple[Array[c_int], int]":
    """An array and its length. `name` is that of one item."""
    checked = [integer(name, value) for value in values]
    return (c_int * len(checked))(*checked), len(checked)


def exact(value: object) -> str:
    """A value as text. A float such as 1/3 has been rounded already, and would be another puzzle's."""
    if isinstance(value, numbers.Rational) or not isinstance(value, numbers.Real):
        return str(value)
    number = float(value)
    if not math.isfinite(number) or abs(number) >= 2**53:
        raise BadInputError(f"the float {number} is not exact: pass an int or a Fraction")
    if Fraction(repr(number)) != number:
        meant = Fraction(number).limit_denominator(10_000)
        raise BadInputError(f'the float {number} is not exact: pass {meant!r}, or the text "{meant}"')
    return str(Fraction(number))


def notation_code(notation: Notation) -> int:
    if notation not in get_args(Notation):
        raise BadInputError(f"notation must be ascii, unicode or latex, not {notation!r}")
    return get_args(Notation).index(notation)


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, range) and value.step == 1:
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return ",".join(map(_written, value))
    # The library reads no exponents, which str gives to small floats.
    return f"{value:.12f}" if isinstance(value, float) else str(value)


def settings(given: Mapping[str, object]) -> dict[str, str]:
    """Rules or dealing options as the library spells them: `max_card=9` is {"max-card": "9"}."""
    return {key.replace("_", "-"): _written(value) for key, value in given.items() if value is not None}
