"""One puzzle, played a step at a time."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal

from ._arguments import integer, integers, natural, text
from ._errors import BadInputError
from ._native import Closable, Owner, call, consume, get, make
from ._read import read_hint, read_nearest, read_slot, read_steps
from ._values import Hint, Nearest, Operator, Slot, Step


class Round(Closable):
    """`Game.round` makes one.

    Each card starts in a slot of its own: in the order of a dealt puzzle's `fall`, else of `Puzzle.hand`.
    A move that the rules forbid changes nothing, and raises OutsideRulesError with a message for the player.
    """

    def __init__(self, *, _owner: Owner, _notation: int, _language: bytes) -> None:
        super().__init__(_owner=_owner)
        self._notation = _notation
        self._language = _language

    @property
    def slots(self) -> tuple[Slot | None, ...]:
        """They keep their places, and a merge leaves one empty."""
        with self._owner.borrow() as handle:
            count = get("round_slot_count", handle)
            return tuple(read_slot(handle, slot, self._notation) for slot in range(count))

    @property
    def moves(self) -> int:
        """How many moves have been made and not undone."""
        with self._owner.borrow() as handle:
            return int(get("round_moves", handle))

    @property
    def solution(self) -> str | None:
        """The winning expression in ASCII, which `Game.check` gives a rank. None until the round is won."""
        with self._owner.borrow() as handle:
            solution: str | None = get("round_solution", handle)
        return solution

    @property
    def won(self) -> bool:
        return self.solution is not None

    @property
    def stuck(self) -> bool:
        """Whether the target can no longer be reached without undoing."""
        return not self.hint().solvable

    def merge(self, left: int, operator: Operator, right: int) -> Step:
        """Works out `left operator right`, given as slots. The result takes the right slot."""
        move = natural("a slot", left), text("an operator", operator), natural("a slot", right)
        with self._owner.borrow() as handle:
            steps = make("round_move", handle, *move, self._language, self._notation)
        return consume("steps", steps, read_steps)[0]

    def apply(self, operator: Literal["!", "sqrt"], slot: int) -> Step:
        """A factorial or a root, in place."""
        return self.merge(slot, operator, slot)

    def play_as(self, slot: int, reading: int | Fraction) -> None:
        """Plays an ace as one of its slot's `readings`. That is not a move."""
        if isinstance(reading, Fraction):
            if reading.denominator != 1:
                raise BadInputError(f"a reading must be a whole number, not {reading}")
            reading = reading.numerator
        with self._owner.borrow() as handle:
            call("round_play_as", handle, natural("a slot", slot), integer("a reading", reading))

    def undo(self) -> bool:
        """Takes back the last move. False if there is none."""
        with self._owner.borrow() as handle:
            return bool(get("round_undo", handle))

    def hint(self, *, found: Iterable[int] = ()) -> Hint:
        """A step towards the easiest solution that is still open, and whose rank is not in `found`."""
        with self._owner.borrow() as handle:
            hint = make("round_hint", handle, *integers("a rank", found), self._notation)
        return consume("hint", hint, read_hint)

    def nearest(self) -> Nearest | None:
        """The whole number closest to the target that is still reached without undoing. None if none is."""
        with self._owner.borrow() as handle:
            return consume("nearest", make("round_nearest", handle), read_nearest)

    def follow(self, hint: Hint) -> Step:
        """Makes the step of a hint that this round has just given, with its aces played as it needs."""
        step, left, right = hint.step, hint.left_index, hint.right_index
        if step is None or left is None or right is None:
            raise BadInputError("the hint has no step")
        with self._owner.borrow():
            slots = dict(enumerate(self.slots))
            for index, value in (left, step.left), (right, step.right):
                slot = slots.get(index)
                if value is not None and slot is not None and slot.value != value:
                    self.play_as(index, value)
            return self.merge(left, step.operator, right)
