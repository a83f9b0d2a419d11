"""How each value is copied out of its C handle."""

from ctypes import c_void_p
from fractions import Fraction

from ._native import get
from ._values import Card, Hint, Nearest, Puzzle, Slot, Step, Verdict


def _fraction(name: str, handle: c_void_p) -> Fraction | None:
    value = get(name, handle)
    return None if value is None else Fraction(value)


def _known(name: str, handle: c_void_p) -> int | None:
    figure: int = get(name, handle)
    return None if figure == -1 else figure


def read_rules(table: c_void_p) -> dict[str, str]:
    indexes = range(get("table_rule_count", table))
    return {get("table_rule_key", table, index): get("table_rule_value", table, index) for index in indexes}


def _read_fall(puzzle: c_void_p) -> tuple[Card, ...] | None:
    values = get("puzzle_fall", puzzle)
    if not values:
        return None
    return tuple(
        Card(
            value=values[at],
            rank=get("puzzle_fall_rank", puzzle, at),
            suit=get("puzzle_fall_suit", puzzle, at),
        )
        for at in range(get("puzzle_card_count", puzzle))
    )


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
        fewest_cards=_known("puzzle_fewest_cards", puzzle),
        fall=_read_fall(puzzle),
        number=_known("puzzle_number", puzzle),
    )


def read_puzzles(puzzles: c_void_p) -> list[Puzzle]:
    return [read_puzzle(get("puzzles_at", puzzles, index)) for index in range(get("puzzles_count", puzzles))]


def read_nearest(nearest: c_void_p) -> Nearest | None:
    value = get("nearest_value", nearest)
    if value is None:
        return None
    distance = int(get("nearest_distance", nearest))
    return Nearest(value=int(value), distance=distance, solution=get("nearest_solution", nearest))


def read_verdict(verdict: c_void_p) -> Verdict:
    return Verdict(
        correct=bool(get("verdict_correct", verdict)),
        reason=get("verdict_reason", verdict),
        message=get("verdict_message", verdict),
        rank=_known("verdict_rank", verdict),
        value=_fraction("verdict_value", verdict),
        position=_known("verdict_position", verdict),
        detail=get("verdict_detail", verdict),
        cards=tuple(map(int, get("verdict_cards", verdict).split())),
        distance=_fraction("verdict_distance", verdict),
        solution_key=get("verdict_solution_key", verdict),
    )


def _read_step(step: c_void_p) -> Step:
    return Step(
        left=Fraction(get("step_left", step)),
        operator=get("step_operator", step),
        right=_fraction("step_right", step),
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


def read_slot(handle: c_void_p, slot: int, notation: int) -> Slot | None:
    value = get("round_value", handle, slot)
    if value is None:
        return None
    return Slot(
        value=Fraction(value),
        expression=get("round_expression", handle, slot, notation),
        readings=tuple(map(Fraction, get("round_readings", handle, slot).split())),
    )
