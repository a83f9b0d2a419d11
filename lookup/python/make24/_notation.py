"""Expressions as steps, and in other notations. These need no table."""

from ctypes import string_at
from typing import get_args

from ._errors import BadInputError
from ._native import consume, make, text
from ._values import Notation, Step, read_steps


def notation_code(notation: Notation) -> int:
    if notation not in get_args(Notation):
        raise BadInputError(f"notation must be ascii, unicode or latex, not {notation!r}")
    return get_args(Notation).index(notation)


def steps(solution: str, *, notation: Notation = "ascii") -> list[Step]:
    """The steps that work out an expression, in order."""
    found = make("list_steps", text("a solution", solution), notation_code(notation))
    return consume("steps", found, read_steps)


def reprint(solution: str, *, notation: Notation = "ascii") -> str:
    """An expression in another notation."""
    printed = make("reprint", text("a solution", solution), notation_code(notation))
    return consume("text", printed, string_at).decode()
