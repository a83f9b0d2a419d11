"""Games over a table."""

import os

from ._arguments import integer
from ._errors import BadInputError
from ._game import Game
from ._native import Owner, consume, get, make
from ._read import read_puzzle
from ._values import Puzzle


class Table(Game):
    """A game over a table of solved puzzles: the classic one, or the file at `path`.

    A file of up to 8 MiB is always checked in full; `validate` asks that of a larger one too.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None, *, validate: bool = False) -> None:
        if path is None:
            handle = make("open_builtin")
        elif b"\0" in os.fsencode(path):
            raise BadInputError("a path cannot hold a zero byte")
        else:
            handle = make("open", os.fsencode(path), 1 if validate else 0)
        super().__init__(_owner=Owner("table", handle))

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> "Table":
        """Any table, from the bytes of its file. They are copied and checked in full."""
        whole = data if isinstance(data, bytes) else memoryview(data).tobytes()
        table = cls.__new__(cls)
        table._owner = Owner("table", make("open_bytes", whole, len(whole)))
        return table

    @property
    def digest(self) -> str:
        """Identifies the contents."""
        with self._owner.borrow() as table:
            return str(get("table_digest", table))

    @property
    def pack_size(self) -> int:
        """How many puzzles a pack holds; 0 for a whole table. A pack is a table of chosen puzzles."""
        with self._owner.borrow() as table:
            return int(get("table_pack_size", table))

    def lookup_number(self, number: int) -> Puzzle:
        """A pack's puzzle by its number, from 1."""
        with self._owner.borrow() as table:
            puzzle = make("lookup_number", table, integer("a puzzle's number", number))
        return consume("puzzle", puzzle, read_puzzle)
