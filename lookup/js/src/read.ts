// Copying the C API's handles into plain values.
import type { Runtime } from "./runtime.js";
import type { Hint, Level, Operator, Puzzle, Reason, Step, Verdict } from "./types.js";

const UNKNOWN = -1;

function known(figure: number): number | null {
  return figure === UNKNOWN ? null : figure;
}

function list<T>(length: number, item: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => item(index));
}

export function readRules(c: Runtime, table: number): Record<string, string> {
  return Object.fromEntries(
    list(c.get("table_rule_count", table), (index) => [
      c.textAt(c.get("table_rule_key", table, index)),
      c.textAt(c.get("table_rule_value", table, index)),
    ]),
  );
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
  };
}

export function readVerdict(c: Runtime, verdict: number): Verdict {
  return {
    correct: c.get("verdict_correct", verdict) !== 0,
    reason: c.text("verdict_reason", verdict) as Reason,
    message: c.textAt(c.get("verdict_message", verdict)),
    rank: known(c.get("verdict_rank", verdict)),
    value: c.text("verdict_value", verdict),
    position: known(c.get("verdict_position", verdict)),
  };
}

function readStep(c: Runtime, step: number): Step {
  const part = (name: string): string => c.textAt(c.get(`step_${name}`, step));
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
