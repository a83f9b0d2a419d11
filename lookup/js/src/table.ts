import * as argument from "./arguments.js";
import { Dealer } from "./dealer.js";
import { readHint, readPuzzle, readRules, readSteps, readVerdict } from "./read.js";
import { Runtime } from "./runtime.js";
import type {
  DealOptions,
  Hand,
  Hint,
  NotationOption,
  Puzzle,
  Step,
  TargetOption,
  Verdict,
} from "./types.js";

const MAX_CARDS = 6;

/** An open table of solved puzzles. Its methods return plain values, and throw only `Make24Error`. */
export class Table {
  /** Identifies the contents. */
  readonly digest: string;
  /** As in a rule file, such as `{ deck: "1-13x4", cards: "4", ... }`. */
  readonly rules: Readonly<Record<string, string>>;
  readonly #runtime: Runtime;
  readonly #handle: number;

  private constructor(runtime: Runtime, handle: number) {
    this.#runtime = runtime;
    this.#handle = handle;
    this.digest = runtime.textAt(runtime.get("table_digest", handle));
    this.rules = Object.freeze(readRules(runtime, handle));
  }

  /** The classic table, which is built in. */
  static async classic(): Promise<Table> {
    const runtime = await Runtime.start();
    return new Table(runtime, runtime.make("open_builtin"));
  }

  /** Any table, from the bytes of its file. They are copied and checked in full. */
  static async fromBytes(bytes: ArrayBuffer | ArrayBufferView): Promise<Table> {
    const view = argument.bytes(bytes);
    const runtime = await Runtime.start();
    return new Table(runtime, runtime.make("open_bytes", view, view.length));
  }

  /** Reads cards as people type them, into ascending order. `lookup` tells whether the rules allow them. */
  parseHand(text: string): number[] {
    const c = this.#runtime;
    return c.withRoom(MAX_CARDS, (cards) => {
      const count = c.make("parse_hand", this.#handle, argument.text("a hand", text), cards, MAX_CARDS);
      return c.integersAt(cards, count);
    });
  }

  lookup(hand: Hand, options: TargetOption = {}): Puzzle {
    const puzzle = this.#runtime.make("lookup", this.#handle, ...this.#puzzle(hand, options));
    return this.#runtime.consume("puzzle", puzzle, readPuzzle);
  }

  /** Judges what a player typed. A wrong answer is a verdict that says what is wrong. */
  check(hand: Hand, answer: string, options: TargetOption = {}): Verdict {
    const typed = argument.text("an answer", answer);
    const verdict = this.#runtime.make("check", this.#handle, ...this.#puzzle(hand, options), typed);
    return this.#runtime.consume("verdict", verdict, readVerdict);
  }

  /** Whether the values that remain, such as `[8, "1/3"]`, still reach the target, and by which step. */
  hint(values: string | readonly (number | string)[], options: TargetOption & NotationOption = {}): Hint {
    const { target, notation } = argument.options(options, ["target", "notation"]);
    const exact = (value: unknown): string =>
      typeof value === "number" ? String(value) : argument.text("a value", value);
    const text = typeof values === "string" ? values : argument.array("values", values).map(exact).join(", ");
    const c = this.#runtime;
    const hint = c.make("find_hint", this.#handle, text, this.#target(target), argument.notation(notation));
    return c.consume("hint", hint, readHint);
  }

  /** The steps that work out an expression, in order. */
  steps(solution: string, options: NotationOption = {}): Step[] {
    return this.#runtime.consume("steps", this.#rewrite("list_steps", solution, options), readSteps);
  }

  /** An expression in another notation. */
  reprint(solution: string, options: NotationOption = {}): string {
    const printed = this.#rewrite("reprint", solution, options);
    return this.#runtime.consume("text", printed, (c, text) => c.textAt(text));
  }

  dealer(options: DealOptions = {}): Dealer {
    return Dealer.create(this.#runtime, this.#handle, options);
  }

  /** The first puzzle of such a dealer. With a date as the seed, it is a daily puzzle. */
  deal(options: DealOptions = {}): Puzzle {
    const dealer = this.dealer(options);
    try {
      return dealer.deal();
    } finally {
      dealer.close();
    }
  }

  /** Lets go of its memory and its dealers'. Dropping every reference to them does the same. */
  close(): void {
    this.#runtime.close();
  }

  #target(target: number | undefined): number {
    if (target === undefined) return this.#runtime.make("default_target", this.#handle);
    return argument.integer("a target", target);
  }

  #puzzle(hand: Hand, options: TargetOption): [cards: Int32Array, count: number, target: number] {
    const { target } = argument.options(options, ["target"]);
    const cards = typeof hand === "string" ? this.parseHand(hand) : argument.array("a hand", hand);
    const values = Int32Array.from(cards, (card) => argument.integer("a card", card));
    return [values, values.length, this.#target(target)];
  }

  #rewrite(name: string, solution: string, options: NotationOption): number {
    const { notation } = argument.options(options, ["notation"]);
    return this.#runtime.make(name, argument.text("a solution", solution), argument.notation(notation));
  }
}
