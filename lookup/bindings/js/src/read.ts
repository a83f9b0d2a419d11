// Copying the C API's handles into plain values.
import type { Runtime } from "./runtime.js";
import type {
  Card,
  Detail,
  Hint,
  Level,
  Nearest,
  Operator,
  Puzzle,
  Reason,
  Slot,
  Step,
  Suit,
  Verdict,
} from "./types.js";

const UNKNOWN = -1;

function known(figure: number): number | null {
  return figure === UNKNOWN ? null : figure;
}

function list<T>(length: number, item: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => item(index));
}

/** Of a list with white space between its items. */
export function words(text: string | null): string[] {
  return text?.match(/\S+/g) ?? [];
}

export function readRules(c: Runtime, table: number): Record<string, string> {
  return Object.fromEntries(
    list(c.get("table_rule_count", table), (index) => [
      c.textAt(c.get("table_rule_key", table, index)),
      c.textAt(c.get("table_rule_value", table, index)),
    ]),
  );
}

function readFall(c: Runtime, puzzle: number): Card[] | null {
  const values = c.get("puzzle_fall", puzzle);
  if (values === 0) return null;
  return c.integersAt(values, c.get("puzzle_card_count", puzzle)).map((value, index) => ({
    value,
    rank: c.text("puzzle_fall_rank", puzzle, index),
    suit: c.text("puzzle_fall_suit", puzzle, index) as Suit | null,
  }));
}

export function readPuzzle(c: Runtime, puzzle: number): Puzzle {
  const needsFractions = known(c.get("puzzle_needs_fractions", puzzle));
  return {
    hand: c.integersAt(c.get("puzzle_cards", puzzle), c.get("puzzle_card_count", puzzle)),
    target: c.get("puzzle_target", puzzle),
    solvable: c.get("puzzle_solvable", puzzle) !== 0,
    solutions: list(c.get("puzzle_stored_count", puzzle), (index) =>
      c.textAt(c.get("puzzle_solution", puzzle, index)),
    ),
    solutionCount: known(c.get("puzzle_solution_count", puzzle)),
    needsFractions: needsFractions === null ? null : needsFractions !== 0,
    neededOperators: c.text("puzzle_needed_operators", puzzle),
    difficulty: known(c.get("puzzle_difficulty", puzzle)),
    level: c.text("puzzle_level", puzzle) as Level | null,
    deals: Number(c.text("puzzle_deals", puzzle)),
    fewestCards: known(c.get("puzzle_fewest_cards", puzzle)),
    fall: readFall(c, puzzle),
    number: known(c.get("puzzle_number", puzzle)),
  };
}

export function readPuzzles(c: Runtime, puzzles: number): Puzzle[] {
  return list(c.get("puzzles_count", puzzles), (index) => readPuzzle(c, c.get("puzzles_at", puzzles, index)));
}

export function readNearest(c: Runtime, nearest: number): Nearest | null {
  const figure = (name: string): number => Number(c.text(`nearest_${name}`, nearest));
  const solution = c.text("nearest_solution", nearest);
  return solution === null ? null : { value: figure("value"), distance: figure("distance"), solution };
}

export function readVerdict(c: Runtime, verdict: number): Verdict {
  return {
    correct: c.get("verdict_correct", verdict) !== 0,
    reason: c.text("verdict_reason", verdict) as Reason,
    message: c.textAt(c.get("verdict_message", verdict)),
    rank: known(c.get("verdict_rank", verdict)),
    value: c.text("verdict_value", verdict),
    position: known(c.get("verdict_position", verdict)),
    detail: c.text("verdict_detail", verdict) as Detail | null,
    cards: words(c.text("verdict_cards", verdict)).map(Number),
    distance: c.text("verdict_distance", verdict),
    solutionKey: c.text("verdict_solution_key", verdict),
  };
}

function readStep(c: Runtime, step: number): Step {
  const part = (name: string): string => c.text(`step_${name}`, step) ?? "";
  return {
    left: part("left"),
    operator: part("operator") as Operator,
    right: part("right"),
    result: part("result"),
    text: part("text"),
    equation: part("equation"),
  };
}

export function readSteps(c: Runtime, steps: number): Step[] {
  return list(c.get("steps_count", steps), (index) => readStep(c, c.get("steps_at", steps, index)));
}

export function readHint(c: Runtime, hint: number): Hint {
  const step = c.get("hint_step", hint);
  return {
    solvable: c.get("hint_solvable", hint) !== 0,
    step: step === 0 ? null : readStep(c, step),
    leftIndex: known(c.get("hint_left_index", hint)),
    rightIndex: known(c.get("hint_right_index", hint)),
  };
}

export function readSlots(c: Runtime, round: number, notation: number): (Slot | null)[] {
  return list(c.get("round_slot_count", round), (slot) => {
    const value = c.text("round_value", round, slot);
    if (value === null) return null;
    const expression = c.textAt(c.get("round_expression", round, slot, notation));
    return { value, expression, readings: words(c.text("round_readings", round, slot)) };
  });
}
