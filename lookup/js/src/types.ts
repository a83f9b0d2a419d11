/** Card values in any order, or text as people type it, such as "A 10 Q 2". */
export type Hand = string | readonly number[];
export type Level = "easy" | "medium" | "hard";
export type Notation = "ascii" | "unicode" | "latex";
export type Operator = "+" | "-" | "*" | "/" | "^";

/** A figure is null where the table's `keep` rule leaves it unknown, or the puzzle is unsolvable. */
export interface Puzzle {
  /** Ascending. */
  hand: number[];
  target: number;
  solvable: boolean;
  /** Those that the table keeps, easiest first. */
  solutions: string[];
  solutionCount: number | null;
  needsFractions: boolean | null;
  /** The signs that it cannot be solved without, such as "-/". */
  neededOperators: string | null;
  /** Higher is harder. */
  difficulty: number | null;
  level: Level | null;
  /** The ways to draw the hand from the deck; rounded above 2^53. */
  deals: number;
}

export type Reason =
  | "correct"
  | "too_long"
  | "syntax"
  | "forbidden_operator"
  | "wrong_cards"
  | "division_by_zero"
  | "forbidden_step"
  | "wrong_value"
  | "has_solution";

export interface Verdict {
  correct: boolean;
  reason: Reason;
  /** For the player; its wording may change. */
  message: string;
  /** Which of the puzzle's solutions a right answer is, from 1. */
  rank: number | null;
  /** What the answer is worth, exactly, such as "23" or "-1/3". */
  value: string | null;
  /** The character (code point) where the text stops making sense, from 1. */
  position: number | null;
}

/** Two values merged into one. Values are exact, such as "8" or "-1/3". */
export interface Step {
  left: string;
  operator: Operator;
  right: string;
  result: string;
  /** Such as "8/(1/3)", in the notation asked for. */
  text: string;
  /** Such as "8/(1/3) = 24", likewise. */
  equation: string;
}

export interface Hint {
  solvable: boolean;
  /** Null when unsolvable, and when the target is already there. */
  step: Step | null;
  /** Of the step's operands among the values, from 0. */
  leftIndex: number | null;
  rightIndex: number | null;
}

export interface TargetOption {
  /** By default the table's only target, else 24. */
  target?: number | undefined;
}

export interface NotationOption {
  /** By default "ascii". */
  notation?: Notation | undefined;
}

export interface DealOptions {
  /** The same seed gives the same deals from the same table on every platform. By default a random one. */
  seed?: string | undefined;
  /** By default all of the table's targets. */
  target?: number | undefined;
  level?: Level | undefined;
  minSolutions?: number | undefined;
  maxSolutions?: number | undefined;
  solvable?: boolean | undefined;
  needsFractions?: boolean | undefined;
  /** The chance of an unsolvable puzzle, from 0 (the default) to 1, or "natural" for as they fall. */
  unsolvableShare?: number | "natural" | undefined;
  /** "deck" deals each hand as often as the real deck gives it. */
  weighting?: "uniform" | "deck" | undefined;
}
