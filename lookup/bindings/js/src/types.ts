/**
 * A puzzle, which brings its target; card values; or text such as "A 10 Q 2". Their order matters only under
 * the rule `order = fixed`.
 */
export type Hand = PuzzleLike | string | readonly number[];
/** A `Puzzle`, or as much of one as a game saves. */
export type PuzzleLike = Pick<Puzzle, "hand" | "target"> & Partial<Pick<Puzzle, "fall">>;
export type Level = "easy" | "medium" | "hard";
export type Notation = "ascii" | "unicode" | "latex";
export type Language = "en" | "zh";
/** "||" writes two cards side by side. "!" and "sqrt" take one value. */
export type Operator = "+" | "-" | "*" | "/" | "^" | "||" | "!" | "sqrt";
export type Suit = "spades" | "hearts" | "diamonds" | "clubs";

/** The text of a rule file, or its rules by name: `{ deck: "1-9x4", fractions: false, ace: [1, 11] }`. */
export type Rules =
  | string
  | Readonly<Record<string, string | number | boolean | readonly number[] | undefined>>;

/** The rank and the suit are null unless the deck is one of playing cards. */
export interface Card {
  value: number;
  /** "A", "2" to "10", "J", "Q" or "K". */
  rank: string | null;
  suit: Suit | null;
}

/** A figure is null where the game does not know it, or the puzzle is unsolvable. */
export interface Puzzle {
  /** Ascending, unless the rules fix the order. */
  hand: number[];
  target: number;
  solvable: boolean;
  /** Those that the table keeps, easiest first. With no table, one with the fewest cards. */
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
  fewestCards: number | null;
  /** The cards of a dealt puzzle as they fall, shuffled. Null for any other puzzle. */
  fall: Card[] | null;
  /** Its place in a pack, from 1. Null for any other puzzle. */
  number: number | null;
}

/** The whole number closest to the target that the cards make, the lower of two. */
export interface Nearest {
  /** Rounded above 2^53, as is the distance. */
  value: number;
  distance: number;
  solution: string;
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
  | "has_solution"
  | "false_equation";

/** Later releases may add details. */
export type Detail =
  | "card_missing"
  | "card_foreign"
  | "card_overused"
  | "card_order"
  | "leading_minus"
  | "fraction"
  | "negative"
  | "too_many_brackets"
  | "not_left_to_right"
  | "undefined_step"
  | "past_limit";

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
  /** What exactly is wrong, where a reason has several causes. */
  detail: Detail | null;
  /** The numbers that the detail concerns. */
  cards: number[];
  /** From `value` to the target, exactly. Null if the answer breaks a rule. */
  distance: string | null;
  /**
   * Of a right answer: opaque text, equal for two answers to a puzzle just when they are one solution.
   * Unlike a rank it needs no table and outlasts a change of rules, so a game saves this.
   */
  solutionKey: string | null;
}

/** One operator applied. Values are exact, such as "8" or "-1/3". */
export interface Step {
  left: string;
  operator: Operator;
  /** Empty for "!" and "sqrt". */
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
  /** Of the step's operands among the values or slots, from 0. "!" and "sqrt" have the same twice. */
  leftIndex: number | null;
  rightIndex: number | null;
}

/** What lies in one place of a round. */
export interface Slot {
  /** Exact, such as "8" or "-1/3". */
  value: string;
  /** How it was made, in the round's notation. */
  expression: string;
  /** What it may be played as: its value, or several for an ace that no step has used yet. */
  readings: string[];
}

/** One entry of a round's history. */
export type Action =
  | [kind: "move", left: number, operator: Operator, right: number]
  | [kind: "playAs", slot: number, reading: number]
  | [kind: "undo"];

export interface TargetOption {
  /**
   * By default the puzzle's, or the game's only one. Among several, `lookup`, `solve` and `nearest` take 24,
   * unless the target is a card.
   */
  target?: number | undefined;
}

export interface NotationOption {
  /** By default "ascii". */
  notation?: Notation | undefined;
}

export interface LanguageOption {
  /** Of the messages for a player. By default "en". */
  language?: Language | undefined;
}

export interface FoundOption {
  /** The ranks of the solutions that the player has found. The hint leads to another. */
  found?: readonly number[] | ReadonlySet<number> | undefined;
}

export interface RoundOptions extends TargetOption, NotationOption, LanguageOption {
  /** The `history` of an earlier round of the same puzzle, to go on from there. */
  history?: readonly Action[] | undefined;
}

export interface Filters {
  /** A number, or a range such as "20-40". By default all of the game's targets. */
  target?: number | string | undefined;
  level?: Level | readonly Level[] | undefined;
  /** Makes each level a third of the puzzles that match the other filters. */
  relativeLevels?: boolean | undefined;
  minDifficulty?: number | undefined;
  maxDifficulty?: number | undefined;
  minSolutions?: number | undefined;
  maxSolutions?: number | undefined;
  solvable?: boolean | undefined;
  needsFractions?: boolean | undefined;
  /** Signs that the puzzle cannot be solved without, such as "-/". */
  needsOperators?: string | undefined;
  minCard?: number | undefined;
  maxCard?: number | undefined;
  /** How few cards solve it: a number, or a range such as "4-6". */
  fewestCards?: number | string | undefined;
  /** How many cards are large, as Countdown's 25 to 100 are: a number or a range. */
  largeTiles?: number | string | undefined;
}

export interface OrderOptions {
  /** How many puzzles to pass over first, such as a dealer's saved `position`. */
  skip?: number | undefined;
  /** The order of `game.list` and `dealer.dealMany`. "difficulty" puts the easiest first. */
  sort?: "none" | "difficulty" | undefined;
}

export interface ListOptions extends Filters, OrderOptions {
  /** At most this many. By default all, if they are fewer than 1,000,000. */
  count?: number | undefined;
}

export interface DealOptions extends Filters, OrderOptions {
  /** The same seed gives the same deals from the same game on every platform. By default a random one. */
  seed?: string | undefined;
  /** Deals the daily puzzle of this "YYYY-MM-DD", then the next days'. The seed is then "" by default. */
  day?: string | undefined;
  /** The chance of an unsolvable puzzle, from 0 (the default) to 1, or "natural" for as they fall. */
  unsolvableShare?: number | "natural" | undefined;
  /** "deck" deals each hand as often as the real deck gives it. */
  weighting?: "uniform" | "deck" | undefined;
}
