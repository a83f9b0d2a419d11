"""The plain values that calls return."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

Level = Literal["easy", "medium", "hard"]
Notation = Literal["ascii", "unicode", "latex"]
Language = Literal["en", "zh"]
Operator = Literal["+", "-", "*", "/", "^", "||", "!", "sqrt"]
Suit = Literal["spades", "hearts", "diamonds", "clubs"]


@dataclass(frozen=True, kw_only=True, slots=True)
class Card:
    """The rank and the suit are None unless the deck is one of playing cards."""

    value: int
    rank: str | None
    """A, 2 to 10, J, Q or K."""
    suit: Suit | None


@dataclass(frozen=True, kw_only=True, slots=True)
class Puzzle:
    """A figure is None where the game does not know it, or the puzzle is unsolvable."""

    hand: tuple[int, ...]
    """Ascending, unless the rules fix the order."""
    target: int
    solvable: bool
    solutions: tuple[str, ...]
    """Those that the table keeps, easiest first. With no table, one with the fewest cards."""
    solution_count: int | None
    needs_fractions: bool | None
    needed_operators: str | None
    """The signs that it cannot be solved without, such as "-/"."""
    difficulty: int | None
    """Higher is harder."""
    level: Level | None
    deals: int
    """The ways to draw the hand from the deck."""
    fewest_cards: int | None = None
    fall: tuple[Card, ...] | None = field(default=None, compare=False)
    """The cards of a dealt puzzle as they fall, shuffled. None for any other puzzle."""
    number: int | None = field(default=None, compare=False)
    """Its place in a pack, from 1. None for any other puzzle."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Nearest:
    """The whole number closest to the target that the cards make, the lower of two."""

    value: int
    distance: int
    solution: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Verdict:
    """True when the answer is right."""

    correct: bool
    reason: str
    """correct, too_long, syntax, forbidden_operator, wrong_cards, division_by_zero, forbidden_step,
    wrong_value, has_solution or false_equation."""
    message: str
    """For the player; its wording may change."""
    rank: int | None
    """Which of the puzzle's solutions a right answer is, from 1."""
    value: Fraction | None
    """What the answer is worth."""
    position: int | None
    """The character where the text stops making sense, from 1."""
    detail: str | None = None
    """What exactly is wrong, such as card_missing, card_foreign or card_overused."""
    cards: tuple[int, ...] = ()
    """The numbers that the detail concerns."""
    distance: Fraction | None = None
    """From `value` to the target. None if the answer breaks a rule."""
    solution_key: str | None = None
    """Of a right answer: opaque text, equal for two answers to a puzzle just when they are one solution.
    Unlike a rank it needs no table and outlasts a change of rules, so a game saves this."""

    def __bool__(self) -> bool:
        return self.correct


@dataclass(frozen=True, kw_only=True, slots=True)
class Step:
    """One operator applied."""

    left: Fraction
    operator: Operator
    """Of these, "||" writes two cards side by side."""
    right: Fraction | None
    """None for "!" and "sqrt"."""
    result: Fraction
    text: str
    """Such as "8/(1/3)", in the notation asked for."""
    equation: str
    """Such as "8/(1/3) = 24", likewise."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Hint:
    solvable: bool
    step: Step | None
    """None when unsolvable, and when the target is already there."""
    left_index: int | None
    """Of the step's operands among the values or slots, from 0. "!" and "sqrt" have the same twice."""
    right_index: int | None


@dataclass(frozen=True, kw_only=True, slots=True)
class Slot:
    """What lies in one place of a round."""

    value: Fraction
    expression: str
    """How it was made, in the round's notation."""
    readings: tuple[Fraction, ...]
    """What it may be played as: its value, or several for an ace that no step has used yet."""
