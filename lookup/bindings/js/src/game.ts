import * as argument from "./arguments.js";
import { Dealer, withOptions } from "./dealer.js";
import { Make24Error } from "./errors.js";
import { Handles } from "./handles.js";
import * as read from "./read.js";
import { Round } from "./round.js";
import { Runtime } from "./runtime.js";
import type {
  DealOptions,
  FoundOption,
  Hand,
  Hint,
  LanguageOption,
  ListOptions,
  Nearest,
  NotationOption,
  Puzzle,
  PuzzleLike,
  RoundOptions,
  Rules,
  Step,
  TargetOption,
  Verdict,
} from "./types.js";

const MAX_CARDS = 9;
const MAX_LISTED = 1_000_000;

/** The puzzles of a table, or of rules alone. Its methods throw only `Make24Error`. */
export class Game {
  /** As in a rule file, such as `{ deck: "1-13x4", cards: "4", ... }`. */
  readonly rules: Readonly<Record<string, string>>;
  readonly #runtime: Runtime;
  readonly #handle: number;
  readonly #handles: Handles;

  protected constructor(runtime: Runtime, handle: number) {
    this.#runtime = runtime;
    this.#handle = handle;
    this.#handles = new Handles(runtime);
    this.rules = Object.freeze(read.readRules(runtime, handle));
  }

  /** A game with no table, such as "countdown". It takes any 2 to 9 cards and any target. */
  static async fromPreset(name: string, changes: Rules = ""): Promise<Game> {
    const lines = (rules: object): string[] => argument.settings(rules).map((rule) => rule.join(" = "));
    const text = typeof changes === "string" ? changes : lines(changes).join("\n");
    const runtime = await Runtime.start();
    return new Game(runtime, runtime.make("open_rules", argument.text("a preset", name), text));
  }

  /** The same from rules. Those left out are the classic game's. */
  static async fromRules(rules: Rules = ""): Promise<Game> {
    return Game.fromPreset("classic", rules);
  }

  /** The names that `fromPreset` takes. */
  static async presets(): Promise<string[]> {
    return read.words((await Runtime.start()).makeText("list_presets"));
  }

  /** Reads cards as people type them, into `Puzzle.hand`'s order. `lookup` tells if they are allowed. */
  parseHand(text: string): number[] {
    const c = this.#runtime;
    return c.withRoom(MAX_CARDS, (cards) => {
      const count = c.make("parse_hand", this.#handle, argument.text("a hand", text), cards, MAX_CARDS);
      return c.integersAt(cards, count);
    });
  }

  /** What the table holds. With no table: whether it is solvable, and one solution with the fewest cards. */
  lookup(hand: Hand, options: TargetOption = {}): Puzzle {
    return this.#runtime.consume("puzzle", this.#find("lookup", hand, options), read.readPuzzle);
  }

  /** The same, but where the table keeps no solution, it searches for one. */
  solve(hand: Hand, options: TargetOption = {}): Puzzle {
    return this.#runtime.consume("puzzle", this.#find("solve", hand, options), read.readPuzzle);
  }

  /** The nearest miss, or the target at distance 0. Null if the cards make no whole number. */
  nearest(hand: Hand, options: TargetOption = {}): Nearest | null {
    return this.#runtime.consume("nearest", this.#find("find_nearest", hand, options), read.readNearest);
  }

  /** Every whole number from `first` to `last` that the cards can make, ascending. */
  reachableTargets(hand: Hand, first: number, last: number): number[] {
    const range = [argument.integer("first", first), argument.integer("last", last)];
    const text = this.#runtime.makeText("reachable_targets", this.#handle, ...this.#cards(hand), ...range);
    return read.words(text).map(Number);
  }

  /** Judges what a player typed. A wrong answer is a verdict that says what is wrong. */
  check(hand: Hand, answer: string, options: TargetOption & LanguageOption = {}): Verdict {
    const { target, language } = argument.options(options, ["target", "language"]);
    const texts = [argument.text("an answer", answer), argument.language(language)];
    const puzzle = [this.#handle, ...this.#cards(hand), this.#target(hand, target)];
    const verdict = this.#runtime.make("check_in", ...puzzle, ...texts);
    return this.#runtime.consume("verdict", verdict, read.readVerdict);
  }

  /**
   * Whether the values that remain, such as `[8, "1/3"]`, still reach the target, and by which step. With
   * `found`, they must be a whole hand. For a dealt puzzle, the indexes are those of its `fall`.
   */
  hint(
    values: PuzzleLike | string | readonly (number | string)[],
    options: TargetOption & NotationOption & FoundOption = {},
  ): Hint {
    const { target, notation, found } = argument.options(options, ["target", "notation", "found"]);
    const left = argument.cardsOf(values);
    const text =
      typeof left === "string" ? left : argument.array("values", left).map(argument.exact).join(", ");
    const c = this.#runtime;
    const question = [this.#handle, text, this.#target(values, target), ...argument.ranks(found)];
    const hint = c.make("find_new_hint", ...question, argument.notation(notation));
    return c.consume("hint", hint, read.readHint);
  }

  /** Starts to play a puzzle a step at a time. */
  round(hand: Hand, options: RoundOptions = {}): Round {
    const { target } = argument.options(options, ["target", "notation", "language", "history"]);
    const puzzle = [this.#handle, ...this.#cards(hand), this.#target(hand, target)];
    const start = argument.isPuzzle(hand) ? "round_new_in_order" : "round_new";
    return new Round(this.#runtime, this.#handles, () => this.#runtime.make(start, ...puzzle), options);
  }

  /** The steps that work out an expression, in order. */
  steps(solution: string, options: NotationOption = {}): Step[] {
    const steps = this.#runtime.make("list_steps", ...this.#solution(solution, options));
    return this.#runtime.consume("steps", steps, read.readSteps);
  }

  /** An expression in another notation. */
  reprint(solution: string, options: NotationOption = {}): string {
    return this.#runtime.makeText("reprint", ...this.#solution(solution, options));
  }

  dealer(options: DealOptions = {}): Dealer {
    return new Dealer(this.#runtime, this.#handles, this.#handle, options);
  }

  /** The first puzzle of such a dealer. With `day`, it is the daily puzzle. */
  deal(options: DealOptions = {}): Puzzle {
    const dealer = this.dealer(options);
    try {
      return dealer.deal();
    } finally {
      dealer.close();
    }
  }

  /** The puzzles that match the filters, by hand and then target unless they are sorted. */
  list(options: ListOptions = {}): Puzzle[] {
    const { count, ...others } = argument.options(options);
    const most = count === undefined ? MAX_LISTED : argument.natural("count", count);
    const c = this.#runtime;
    const listed = withOptions(c, argument.settings(others), (chosen) =>
      c.make("list_puzzles", this.#handle, chosen, most),
    );
    return c.consume("puzzles", listed, () => {
      if (count === undefined && c.get("puzzles_count", listed) === MAX_LISTED)
        throw new Make24Error("too_large", "1,000,000 puzzles or more match: list them by count and skip");
      return read.readPuzzles(c, listed);
    });
  }

  /** Lets go of its memory, with its dealers' and rounds'. Dropping every reference to them does the same. */
  close(): void {
    this.#runtime.close();
  }

  /** The one named, else the puzzle's, else what the function `unnamed` gives. */
  #target(hand: unknown, target: number | undefined, unnamed = "only_target"): number {
    if (target !== undefined) return argument.integer("a target", target);
    if (argument.isPuzzle(hand)) return argument.integer("a puzzle's target", hand.target);
    return this.#runtime.make(unnamed, this.#handle);
  }

  #cards(hand: Hand): [cards: Int32Array, count: number] {
    const given = argument.cardsOf(hand);
    const cards = typeof given === "string" ? this.parseHand(given) : argument.array("a hand", given);
    return [Int32Array.from(cards, (card) => argument.integer("a card", card)), cards.length];
  }

  /** Calls a function that takes a puzzle and judges no player, and so may take 24 among several targets. */
  #find(name: string, hand: Hand, options: TargetOption): number {
    const target = this.#target(hand, argument.options(options, ["target"]).target, "default_target");
    return this.#runtime.make(name, this.#handle, ...this.#cards(hand), target);
  }

  #solution(solution: string, options: NotationOption): [text: string, notation: number] {
    const { notation } = argument.options(options, ["notation"]);
    return [argument.text("a solution", solution), argument.notation(notation)];
  }
}
