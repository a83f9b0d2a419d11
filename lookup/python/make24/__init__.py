"""Solve, deal, check and hint for the 24 game, from a table or from rules. Start with `Table` or `Game`."""

from pathlib import Path as _Path
from typing import Final as _Final

from ._dealer import Dealer, DealOptions, Filters
from ._errors import (
    BadInputError,
    ClosedError,
    EmptyPoolError,
    Error,
    OutsideRulesError,
    TooLargeError,
    UnreadableTableError,
)
from ._game import Game
from ._native import get as _get
from ._notation import reprint, steps
from ._round import Round
from ._table import Table
from ._values import (
    Card,
    Hint,
    Language,
    Level,
    Nearest,
    Notation,
    Operator,
    Puzzle,
    Slot,
    Step,
    Suit,
    Verdict,
)

__all__ = [
    "CLASSIC_PATH",
    "BadInputError",
    "Card",
    "ClosedError",
    "DealOptions",
    "Dealer",
    "EmptyPoolError",
    "Error",
    "Filters",
    "Game",
    "Hint",
    "Language",
    "Level",
    "Nearest",
    "Notation",
    "Operator",
    "OutsideRulesError",
    "Puzzle",
    "Round",
    "Slot",
    "Step",
    "Suit",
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
