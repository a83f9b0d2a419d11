"""Expressions as steps, and in other notations. These need no game."""

from ._arguments import notation_code, text
from ._native import consume, make, make_text
from ._read import read_steps
from ._values import Notation, Step


def steps(solution: str, *, notation: Notation = "ascii") -> list[Step]:
    """The steps that work out an expression, in order."""
    found = make("list_steps", text("a solution", solution), notation_code(notation))
    return consume("steps", found, read_steps)


def reprint(solution: str, *, notation: Notation = "ascii") -> str:
    """An expression in another notation."""
    return make_text("reprint", text("a solution", solution), notation_code(notation))
