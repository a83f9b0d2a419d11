"""What a game offers, whether it plays by a table or by rules alone."""

import builtins
import os
from collections.abc import Iterable, Mapping
from ctypes import Array, byref, c_int, c_size_t, c_void_p
from fractions import Fraction
from typing import TYPE_CHECKING

from ._arguments import exact, integer, integers, natural, notation_code, refuse_bytes, settings, text
from ._dealer import Dealer, DealOptions, Filters, make_with_options, refuse_strays
from ._errors import TooLargeError
from ._native import Closable, Owner, call, consume, get, make, make_text
from ._read import read_hint, read_nearest, read_puzzle, read_puzzles, read_rules, read_verdict
from ._round import Round
from ._values import Hint, Language, Nearest, Notation, Puzzle, Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack  # in `typing` only since Python 3.11

Hand = Puzzle | str | Iterable[int]
Rules = str | Mapping[str, str | int | bool | Iterable[int] | None]

_MAX_CARDS = 9
_MAX_LISTED = 1_000_000


def _as_seen(puzzle: Puzzle) -> Iterable[int]:
    return [card.value for card in puzzle.fall] if puzzle.fall else puzzle.hand


class Game(Closable):
    """The puzzles of some rules. Open one with `from_preset`, `from_rules` or `Table`. Threads may share it.

    A hand is a `Puzzle`, card values, or text as people type it. Its order matters only under the rule
    `order = fixed`. `target` is by default the puzzle's, or the game's only one. Among several, `lookup`,
    `solve` and `nearest` take 24, unless the target is a card.
    """

    def __init__(self, *_: object, _owner: Owner | None = None) -> None:
        if _owner is None:
            raise TypeError("open a game with Game.from_preset, Game.from_rules or Table")
        super().__init__(_owner=_owner)

    @staticmethod
    def from_preset(name: str, changes: Rules = "") -> "Game":
        """A game with no table, such as "countdown". It takes any 2 to 9 cards and any target.

        `changes` is the text of a rule file, or rules by name: {"deck": "1-9x4", "ace": [1, 11]}.
        """
        if isinstance(changes, Mapping):
            changes = "\n".join(f"{key} = {value}" for key, value in settings(changes).items())
        handle = make("open_rules", text("a preset", name), text("rules", changes))
        return Game(_owner=Owner("table", handle, "game"))

    @staticmethod
    def from_rules(rules: Rules = "") -> "Game":
        """The same from rules. Those left out are the classic game's."""
        return Game.from_preset("classic", rules)

    @staticmethod
    def presets() -> builtins.list[str]:
        """The names that `from_preset` takes."""
        return make_text("list_presets").split()

    @property
    def rules(self) -> dict[str, str]:
        """As in a rule file, such as {"deck": "1-13x4", "cards": "4", ...}."""
        with self._owner.borrow() as game:
            return read_rules(game)

    def parse_hand(self, hand: str) -> tuple[int, ...]:
        """Reads cards as people type them, into `Puzzle.hand`'s order. `lookup` tells if they are allowed."""
        cards, count = (c_int * _MAX_CARDS)(), c_size_t()
        with self._owner.borrow() as game:
            call("parse_hand", game, text("a hand", hand), cards, _MAX_CARDS, byref(count))
        return tuple(cards[: count.value])

    def lookup(self, hand: Hand, *, target: int | None = None) -> Puzzle:
        """What the table holds. With no table: if it is solvable, and a solution with the fewest cards."""
        return consume("puzzle", self._find("lookup", hand, target), read_puzzle)

    def solve(self, hand: Hand, *, target: int | None = None) -> Puzzle:
        """The same, but where the table keeps no solution, it searches for one."""
        return consume("puzzle", self._find("solve", hand, target), read_puzzle)

    def nearest(self, hand: Hand, *, target: int | None = None) -> Nearest | None:
        """The nearest miss, or the target at distance 0. None if the cards make no whole number."""
        return consume("nearest", self._find("find_nearest", hand, target), read_nearest)

    def reachable_targets(self, hand: Hand, first: int, last: int) -> builtins.list[int]:
        """Every whole number from `first` to `last`, both included, that the cards can make, ascending."""
        question = *self._cards(hand), integer("first", first), integer("last", last)
        with self._owner.borrow() as game:
            return [int(target) for target in make_text("reachable_targets", game, *question).split()]

    def check(
        self, hand: Hand, answer: str, *, target: int | None = None, language: Language = "en"
    ) -> Verdict:
        """Judges what a player typed. A wrong answer is a verdict that says what is wrong."""
        verdict = self._ask("check_in", hand, target, text("an answer", answer), text("language", language))
        return consume("verdict", verdict, read_verdict)

    def hint(
        self,
        values: Puzzle | str | Iterable[int | float | Fraction | str],
        *,
        target: int | None = None,
        notation: Notation = "ascii",
        found: Iterable[int] = (),
    ) -> Hint:
        """Whether the values that remain still reach the target, and by which step.

        For a whole hand, it leads to the easiest solution whose rank is not among those `found`. For a
        dealt puzzle, the indexes are those of its `fall`.
        """
        refuse_bytes("values", values)
        target = self._target(values, target)
        if isinstance(values, Puzzle):
            values = _as_seen(values)
        listed = text("values", values if isinstance(values, str) else ", ".join(map(exact, values)))
        question = listed, target, *integers("a rank", found), notation_code(notation)
        with self._owner.borrow() as game:
            return consume("hint", make("find_new_hint", game, *question), read_hint)

    def round(
        self,
        hand: Hand,
        *,
        target: int | None = None,
        notation: Notation = "ascii",
        language: Language = "en",
    ) -> Round:
        """Starts to play a puzzle a step at a time."""
        start = "round_new_in_order" if isinstance(hand, Puzzle) else "round_new"
        owner = Owner("round", self._ask(start, hand, target))
        return Round(_owner=owner, _notation=notation_code(notation), _language=text("language", language))

    def dealer(self, **options: "Unpack[DealOptions]") -> Dealer:
        """Deals solvable puzzles of all targets, each as likely as any other, unless told otherwise."""
        refuse_strays(options, DealOptions.__optional_keys__)
        chosen = settings(options)
        chosen.setdefault("seed", "" if "day" in chosen else os.urandom(16).hex())
        with self._owner.borrow() as game:
            owner = Owner("dealer", make_with_options("dealer_new", game, chosen))
        return Dealer(_owner=owner, _seed=chosen["seed"])

    def deal(self, **options: "Unpack[DealOptions]") -> Puzzle:
        """The first puzzle of such a dealer. With `day`, it is the daily puzzle."""
        with self.dealer(**options) as dealer:
            return dealer.deal()

    def list(self, *, count: int | None = None, **filters: "Unpack[Filters]") -> builtins.list[Puzzle]:
        """The puzzles that match, or the first `count`, by hand and then target unless they are sorted."""
        refuse_strays(filters, Filters.__optional_keys__)
        most = _MAX_LISTED if count is None else natural("count", count)

        def read_all(puzzles: c_void_p) -> list[Puzzle]:
            if count is None and get("puzzles_count", puzzles) == _MAX_LISTED:
                raise TooLargeError(f"{_MAX_LISTED:,} puzzles or more match: list them by count and skip")
            return read_puzzles(puzzles)

        with self._owner.borrow() as game:
            listed = make_with_options("list_puzzles", game, settings(filters), most)
        return consume("puzzles", listed, read_all)

    def _cards(self, hand: Hand) -> "tuple[Array[c_int], int]":
        refuse_bytes("a hand", hand)
        if isinstance(hand, Puzzle):
            hand = _as_seen(hand)
        return integers("a card", self.parse_hand(hand) if isinstance(hand, str) else hand)

    def _target(self, hand: object, target: int | None, unnamed: str = "only_target") -> int:
        """The one named, else the puzzle's, else what the function `unnamed` gives."""
        if target is not None:
            return integer("a target", target)
        if isinstance(hand, Puzzle):
            return integer("a target", hand.target)
        default = c_int()
        with self._owner.borrow() as game:
            call(unnamed, game, byref(default))
        return default.value

    def _ask(self, name: str, hand: Hand, target: int | None, *more: bytes) -> c_void_p:
        """Calls a function that takes a puzzle, and returns the handle that it makes."""
        question = *self._cards(hand), self._target(hand, target), *more
        with self._owner.borrow() as game:
            return make(name, game, *question)

    def _find(self, name: str, hand: Hand, target: int | None) -> c_void_p:
        """The same for one that judges no player, and so may take 24 among several targets."""
        return self._ask(name, hand, self._target(hand, target, "default_target"))
