import * as argument from "./arguments.js";
import { Make24Error } from "./errors.js";
import type { Handles, Recipe } from "./handles.js";
import { readPuzzle, readPuzzles } from "./read.js";
import type { Runtime } from "./runtime.js";
import type { DealOptions, Puzzle } from "./types.js";

/** @internal Lends a make24_deal_options with these settings. */
export function withOptions<T>(c: Runtime, settings: string[][], use: (options: number) => T): T {
  return c.consume("deal_options", c.make("deal_options_new"), (_, options) => {
    for (const setting of settings) c.call("deal_options_set", options, ...setting);
    return use(options);
  });
}

/** An endless sequence of puzzles, in which none comes again until its pool is used up. */
export class Dealer implements Iterable<Puzzle> {
  /** The one given, or else the random one that it took. */
  readonly seed: string;
  readonly #runtime: Runtime;
  readonly #handles: Handles;
  readonly #recipe: Recipe;
  #position: number | undefined;
  #closed = false;

  /** @internal */
  constructor(c: Runtime, handles: Handles, game: number, options: DealOptions) {
    const daily = argument.options(options).day !== undefined;
    const { seed = daily ? "" : `${Math.random()} ${Math.random()}` } = options;
    this.seed = argument.text("seed", seed);
    const settings = argument.settings({ ...options, seed });
    const make = (): number => {
      const resumed = [...settings, ...argument.settings({ skip: this.#position })];
      return withOptions(c, resumed, (chosen) => c.make("dealer_new", game, chosen));
    };
    this.#runtime = c;
    this.#handles = handles;
    this.#recipe = { kind: "dealer", make };
    this.#position = c.get("dealer_position", handles.get(this.#recipe));
  }

  /** How many puzzles it has skipped or dealt. Save it and `seed`, and give it as `skip` to go on. */
  get position(): number {
    return this.#position ?? 0;
  }

  deal(): Puzzle {
    return this.#runtime.consume("puzzle", this.#draw("deal"), readPuzzle);
  }

  /** The next puzzles, in the order that the option `sort` asks for. */
  dealMany(count: number): Puzzle[] {
    const puzzles = this.#draw("deal_many", argument.natural("count", count));
    return this.#runtime.consume("puzzles", puzzles, readPuzzles);
  }

  *[Symbol.iterator](): Iterator<Puzzle> {
    for (;;) yield this.deal();
  }

  /** Frees its memory now. A dealer that is simply dropped does no harm. */
  close(): void {
    this.#closed = true;
    this.#handles.free(this.#recipe);
  }

  #draw(name: string, ...args: number[]): number {
    if (this.#closed) throw new Make24Error("closed", "the dealer is closed");
    const dealer = this.#handles.get(this.#recipe);
    const drawn = this.#runtime.make(name, dealer, ...args);
    this.#position = this.#runtime.get("dealer_position", dealer);
    return drawn;
  }
}
