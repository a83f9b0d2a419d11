"""Tables and their dealers."""

import os
from collections.abc import Iterable
from ctypes import Array, byref, c_int, c_size_t, c_void_p
from fractions import Fraction
from typing import Literal

from ._errors import BadInputError
from ._native import Owner, call, consume, get, integer, make, text
from ._notation import notation_code
from ._values import Hint, Level, Notation, Puzzle, Verdict, read_hint, read_puzzle, read_rules, read_verdict

_MAX_CARDS = 6


def _option_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    # The library reads no exponents, which str gives to small floats.
    return f"{value:.12f}" if isinstance(value, float) else str(value)


def _refuse_bytes(name: str, numbers: object) -> None:
    """Iterating over bytes would give the codes of their characters."""
    if isinstance(numbers, bytes | bytearray):
        raise TypeError(f"{name} must be a str or numbers, not bytes")


def _target(table: c_void_p, target: int | None) -> int:
    if target is not None:
        return integer("a target", target)
    default = c_int()
    call("default_target", table, byref(default))
    return default.value


class Dealer:
    """An endless iterator, in which no puzzle comes again until its pool is used up.

    `Table.dealer` makes one. Threads may share it, and it works on after its table is closed.
    """

    def __init__(self, _owner: Owner) -> None:
        self._owner = _owner

    def __iter__(self) -> "Dealer":
        return self

    def __next__(self) -> Puzzle:
        with self._owner.borrow() as dealer:
            return consume("puzzle", make("deal", dealer), read_puzzle)

    def close(self) -> None:
        self._owner.close()

    def __enter__(self) -> "Dealer":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Table:
    """An open table of solved puzzles: the classic one, or the file at `path`. Threads may share it.

    A file of up to 8 MiB is always checked in full; `validate` asks that of a larger one too.

    A hand is card values in any order, or text as people type it. `target` is by default the table's only
    one, else 24.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None, *, validate: bool = False) -> None:
        if path is None:
            self._owner = Owner("table", make("open_builtin"))
            return
        name = os.fsencode(path)
        if b"\0" in name:
            raise BadInputError("a path cannot hold a zero byte")
        self._owner = Owner("table", make("open", name, 1 if validate else 0))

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
    def rules(self) -> dict[str, str]:
        """As in a rule file, such as {"deck": "1-13x4", "cards": "4", ...}."""
        with self._owner.borrow() as table:
            return read_rules(table)

    def parse_hand(self, hand: str) -> tuple[int, ...]:
        """Reads cards as people type them, into ascending order. `lookup` tells if the rules allow them."""
        cards, count = (c_int * _MAX_CARDS)(), c_size_t()
        with self._owner.borrow() as table:
            call("parse_hand", table, text("a hand", hand), cards, _MAX_CARDS, byref(count))
        return tuple(cards[: count.value])

    def lookup(self, hand: str | Iterable[int], *, target: int | None = None) -> Puzzle:
        cards = self._cards(hand)
        with self._owner.borrow() as table:
            puzzle = make("lookup", table, cards, len(cards), _target(table, target))
        return consume("puzzle", puzzle, read_puzzle)

    def check(self, hand: str | Iterable[int], answer: str, *, target: int | None = None) -> Verdict:
        """Judges what a player typed. A wrong answer is a verdict that says what is wrong."""
        cards, typed = self._cards(hand), text("an answer", answer)
        with self._owner.borrow() as table:
            verdict = make("check", table, cards, len(cards), _target(table, target), typed)
        return consume("verdict", verdict, read_verdict)

    def hint(
        self,
        values: str | Iterable[int | Fraction | str],
        *,
        target: int | None = None,
        notation: Notation = "ascii",
    ) -> Hint:
        """Whether the values that remain still reach the target, and by which step."""
        _refuse_bytes("values", values)
        listed = text("values", values if isinstance(values, str) else ", ".join(map(str, values)))
        with self._owner.borrow() as table:
            hint = make("find_hint", table, listed, _target(table, target), notation_code(notation))
        return consume("hint", hint, read_hint)

    def dealer(
        self,
        *,
        seed: str | None = None,
        target: int | None = None,
        level: Level | None = None,
        min_solutions: int | None = None,
        max_solutions: int | None = None,
        solvable: bool | None = None,
        needs_fractions: bool | None = None,
        unsolvable_share: float | Fraction | Literal["natural"] | None = None,
        weighting: Literal["uniform", "deck"] | None = None,
    ) -> Dealer:
        """Deals solvable puzzles of all targets, each as likely as any other, unless told otherwise.

        The same seed gives the same deals from the same table on every platform; the default is a random one.
        `unsolvable_share` is a chance from 0 to 1, or "natural" for as they fall. The weighting "deck" deals
        each hand as often as the real deck gives it.
        """
        chosen = {
            "seed": os.urandom(16).hex() if seed is None else seed,
            "target": target,
            "level": level,
            "min-solutions": min_solutions,
            "max-solutions": max_solutions,
            "solvable": solvable,
            "needs-fractions": needs_fractions,
            "unsolvable-share": unsolvable_share,
            "weighting": weighting,
        }

        def create(options: c_void_p) -> Dealer:
            for key, value in chosen.items():
                if value is not None:
                    call("deal_options_set", options, key.encode(), text(key, _option_text(value)))
            with self._owner.borrow() as table:
                return Dealer(Owner("dealer", make("dealer_new", table, options)))

        return consume("deal_options", make("deal_options_new"), create)

    def close(self) -> None:
        """Frees the table now, and not when it is garbage collected."""
        self._owner.close()

    def __enter__(self) -> "Table":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _cards(self, hand: str | Iterable[int]) -> "Array[c_int]":
        _refuse_bytes("a hand", hand)
        cards = self.parse_hand(hand) if isinstance(hand, str) else [integer("a card", card) for card in hand]
        return (c_int * len(cards))(*cards)
