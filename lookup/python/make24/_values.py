"""The plain values that calls return, and how each is copied out of its C handle."""

from ctypes import c_void_p
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ._native import get

Level = Literal["easy", "medium", "hard"]
Notation = Literal["ascii", "unicode", "latex"]


@dataclass(frozen=True, kw_only=True, slots=True)
class Puzzle:
    """A figure is None where the table's `keep` rule leaves it unknown, or the puzzle is unsolvable."""

    hand: tuple[int, ...]
    """Ascending."""
    target: int
    solvable: bool
    solutions: tuple[str, ...]
    """Those that the table keeps, easiest first."""
    solution_count: int | None
    needs_fractions: bool | None
    needed_operators: str | None
    """The signs that it cannot be solved without, such as "-/"."""
    difficulty: int | None
    """Higher is harder."""
    level: Level | None
    deals: int
    """The ways to draw the hand from the deck."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Verdict:
    """True when the answer is right."""

    correct: bool
    reason: str
    """correct, too_long, syntax, forbidden_operator, wrong_cards, division_by_zero, forbidden_step,
    wrong_value or has_solution."""
    message: str
    """For the player; its wording may change."""
    rank: int | None
    """Which of the puzzle's solutions a right answer is, from 1."""
    value: Fraction | None
    """What the answer is worth."""
    position: int | None
    """The character where the text stops making sense, from 1."""

    def __bool__(self) -> bool:
        return self.correct


@dataclass(frozen=True, kw_only=True, slots=True)
class Step:
    """Two values merged into one."""

    left: Fraction
    operator: str
    right: Fraction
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
    """Of the step's operands among the values, from 0."""
    right_index: int | None


def _known(name: str, handle: c_void_p) -> int | None:
    figure: int = get(name, handle)
    return None if figure == -1 else figure


def read_rules(table: c_void_p) -> dict[str, str]:
    indexes = range(get("table_rule_count", table))
    return {get("table_rule_key", table, index): get("table_rule_value", table, index) for index in indexes}


def read_puzzle(puzzle: c_void_p) -> Puzzle:
    needs_fractions = _known("puzzle_needs_fractions", puzzle)
    stored = range(get("puzzle_stored_count", puzzle))
    return Puzzle(
        hand=tuple(get("puzzle_cards", puzzle)[: get("puzzle_card_count", puzzle)]),
        target=get("puzzle_target", puzzle),
        solvable=bool(get("puzzle_solvable", puzzle)),
        solutions=tuple(get("puzzle_solution", puzzle, index) for index in stored),
        solution_count=_known("puzzle_solution_count", puzzle),
        needs_fractions=None if needs_fractions is None else bool(needs_fractions),
        needed_operators=get("puzzle_needed_operators", puzzle),
        difficulty=_known("puzzle_difficulty", puzzle),
        level=get("puzzle_level", puzzle),
        deals=int(get("puzzle_deals", puzzle)),
    )


def read_verdict(verdict: c_void_p) -> Verdict:
    value = get("verdict_value", verdict)
    return Verdict(
        correct=bool(get("verdict_correct", verdict)),
        reason=get("verdict_reason", verdict),
        message=get("verdict_message", verdict),
        rank=_known("verdict_rank", verdict),
        value=None if value is None else Fraction(value),
        position=_known("verdict_position", verdict),
    )


def _read_step(step: int) -> Step:
    return Step(
        left=Fraction(get("step_left", step)),
        operator=get("step_operator", step),
        right=Fraction(get("step_right", step)),
        result=Fraction(get("step_result", step)),
        text=get("step_text", step),
        equation=get("step_equation", step),
    )


def read_steps(steps: c_void_p) -> list[Step]:
    return [_read_step(get("steps_at", steps, index)) for index in range(get("steps_count", steps))]


def read_hint(hint: c_void_p) -> Hint:
    step = get("hint_step", hint)
    return Hint(
        solvable=bool(get("hint_solvable", hint)),
        step=None if step is None else _read_step(step),
        left_index=_known("hint_left_index", hint),
        right_index=_known("hint_right_index", hint),
    )
