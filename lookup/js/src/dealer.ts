import * as argument from "./arguments.js";
import { Make24Error } from "./errors.js";
import { readPuzzle } from "./read.js";
import type { Runtime } from "./runtime.js";
import type { DealOptions, Puzzle } from "./types.js";

function release(runtime: Runtime, dealer: number): void {
  if (!runtime.closed) runtime.get("dealer_free", dealer);
}

const dropped = /* @__PURE__ */ new FinalizationRegistry<[Runtime, number]>((held) => release(...held));

function optionText(key: string, value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  // The library reads no exponents, which String gives to small numbers.
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : value.toFixed(12);
  return argument.text(key, value);
}

/** An endless sequence of puzzles, in which none comes again until its pool is used up. */
export class Dealer implements Iterable<Puzzle> {
  readonly #runtime: Runtime;
  #handle: number | null;

  private constructor(runtime: Runtime, handle: number) {
    this.#runtime = runtime;
    this.#handle = handle;
    dropped.register(this, [runtime, handle], this);
  }

  /** @internal */
  static create(runtime: Runtime, table: number, options: DealOptions): Dealer {
    const { seed = `${Math.random()} ${Math.random()}`, ...others } = argument.options(options);
    return runtime.consume("deal_options", runtime.make("deal_options_new"), (_, chosen) => {
      runtime.call("deal_options_set", chosen, "seed", argument.text("seed", seed));
      for (const [key, value] of Object.entries(others)) {
        if (value === undefined) continue;
        const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
        runtime.call("deal_options_set", chosen, name, optionText(key, value));
      }
      return new Dealer(runtime, runtime.make("dealer_new", table, chosen));
    });
  }

  deal(): Puzzle {
    if (this.#handle === null) throw new Make24Error("closed", "the dealer is closed");
    return this.#runtime.consume("puzzle", this.#runtime.make("deal", this.#handle), readPuzzle);
  }

  *[Symbol.iterator](): Iterator<Puzzle> {
    for (;;) yield this.deal();
  }

  /** Frees its memory now, and not when it is garbage collected. Closing its table does so too. */
  close(): void {
    if (this.#handle === null) return;
    dropped.unregister(this);
    release(this.#runtime, this.#handle);
    this.#handle = null;
  }
}
