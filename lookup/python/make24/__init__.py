"""Solve, deal, check and hint for the 24 game, from a table of every solution. Start with `Table`."""

from pathlib import Path as _Path
from typing import Final as _Final

from ._errors import (
    BadInputError,
    ClosedError,
    EmptyPoolError,
    Error,
    OutsideRulesError,
    TooLargeError,
    UnreadableTableError,
)
from ._native import get as _get
from ._notation import reprint, steps
from ._table import Dealer, Table
from ._values import Hint, Level, Notation, Puzzle, Step, Verdict

__all__ = [
    "CLASSIC_PATH",
    "BadInputError",
    "ClosedError",
    "Dealer",
    "EmptyPoolError",
    "Error",
    "Hint",
    "Level",
    "Notation",
    "OutsideRulesError",
    "Puzzle",
    "Step",
    "Table",
    "TooLargeError",
    "UnreadableTableError",
    "Verdict",
    "reprint",
    "steps",
]

__version__: _Final[str] = _get("version")

CLASSIC_PATH: _Final = _Path(__file__).with_name("classic.db")
"""The classic table as a file, for any SQLite driver."""

# Tracebacks and pickles then use the public names.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
