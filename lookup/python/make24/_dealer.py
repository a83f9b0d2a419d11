"""Dealers, and the options that choose their puzzles."""

from collections.abc import Iterable, Mapping
from ctypes import c_void_p
from datetime import date
from fractions import Fraction
from typing import Literal, TypedDict

from ._arguments import natural, text
from ._native import Closable, Owner, call, consume, get, make
from ._read import read_puzzle, read_puzzles
from ._values import Level, Puzzle


class Filters(TypedDict, total=False):
    """The keywords that choose and order puzzles, for `Game.list` and `Game.dealer`. None leaves one out."""

    target: int | range | str | None
    """A number, or several as range(20, 41) or "20-40"."""
    level: Level | Iterable[Level] | None
    relative_levels: bool | None
    """Makes each level a third of the table's solvable puzzles."""
    min_difficulty: int | None
    max_difficulty: int | None
    min_solutions: int | None
    max_solutions: int | None
    solvable: bool | None
    needs_fractions: bool | None
    needs_operators: str | None
    """Signs that the puzzle cannot be solved without, such as "-/"."""
    min_card: int | None
    max_card: int | None
    fewest_cards: int | range | str | None
    """How few cards solve it: a number or a range."""
    large_tiles: int | range | str | None
    """How many cards are above 10, likewise."""
    skip: int | None
    """How many puzzles to pass over first, such as a dealer's saved `position`."""
    sort: Literal["none", "difficulty"] | None
    """The order of `Game.list` and `Dealer.deal_many`. "difficulty" puts the easiest first."""


class DealOptions(Filters, total=False):
    """The keywords of `Game.dealer` and `Game.deal`."""

    seed: str | None
    """The same seed gives the same deals from the same game on every platform. By default a random one."""
    day: date | str | None
    """Deals the daily puzzle of this date, "YYYY-MM-DD", and then the next days'. The seed is then empty
    unless one is given."""
    unsolvable_share: float | Fraction | Literal["natural"] | None
    """The chance of an unsolvable puzzle, from 0 (the default) to 1, or "natural" for as they fall."""
    weighting: Literal["uniform", "deck"] | None
    """With "deck", each hand comes as often as the real deck gives it."""


def refuse_strays(given: Iterable[str], allowed: frozenset[str]) -> None:
    for keyword in given:
        if keyword not in allowed:
            raise TypeError(f"unexpected keyword argument {keyword!r}: use {', '.join(sorted(allowed))}")


def make_with_options(name: str, game: c_void_p, chosen: Mapping[str, str], *more: int) -> c_void_p:
    """Calls a function that takes a game and dealing options, and returns the handle that it makes."""

    def use(options: c_void_p) -> c_void_p:
        for key, value in chosen.items():
            call("deal_options_set", options, key.encode(), text(key, value))
        return make(name, game, options, *more)

    return consume("deal_options", make("deal_options_new"), use)


class Dealer(Closable):
    """An endless iterator, in which no puzzle comes again until all that match have come.

    `Game.dealer` makes one. Threads may share it, and it works on after its game is closed.
    """

    def __init__(self, *, _owner: Owner, _seed: str) -> None:
        super().__init__(_owner=_owner)
        self._seed = _seed

    @property
    def seed(self) -> str:
        """The one given, or else the random one that it took."""
        return self._seed

    @property
    def position(self) -> int:
        """How many puzzles it has skipped or dealt. Save it and `seed`, and give it as `skip` to go on."""
        with self._owner.borrow() as dealer:
            return int(get("dealer_position", dealer))

    def deal(self) -> Puzzle:
        with self._owner.borrow() as dealer:
            return consume("puzzle", make("deal", dealer), read_puzzle)

    def deal_many(self, count: int) -> list[Puzzle]:
        """The next puzzles, in the order that the option `sort` asks for."""
        with self._owner.borrow() as dealer:
            return consume("puzzles", make("deal_many", dealer, natural("count", count)), read_puzzles)

    def __iter__(self) -> "Dealer":
        return self

    def __next__(self) -> Puzzle:
        return self.deal()
