import * as argument from "./arguments.js";
import { Game } from "./game.js";
import { readPuzzle } from "./read.js";
import { Runtime } from "./runtime.js";
import type { Puzzle } from "./types.js";

/** A game over a table of solved puzzles, which gives it every solution, their ranks and difficulty. */
export class Table extends Game {
  /** Identifies the contents. */
  readonly digest: string;
  /** How many puzzles a pack holds; 0 for a whole table. A pack is a table of chosen, numbered puzzles. */
  readonly packSize: number;
  readonly #runtime: Runtime;
  readonly #handle: number;

  private constructor(runtime: Runtime, handle: number) {
    super(runtime, handle);
    this.digest = runtime.textAt(runtime.get("table_digest", handle));
    this.packSize = runtime.get("table_pack_size", handle);
    this.#runtime = runtime;
    this.#handle = handle;
  }

  /** The classic table, which is built in. */
  static async classic(): Promise<Table> {
    const runtime = await Runtime.start();
    return new Table(runtime, runtime.make("open_builtin"));
  }

  /** Any table or pack, from the bytes of its file. They are copied and checked in full. */
  static async fromBytes(bytes: ArrayBuffer | ArrayBufferView): Promise<Table> {
    const view = argument.bytes(bytes);
    const runtime = await Runtime.start();
    return new Table(runtime, runtime.make("open_bytes", view, view.length));
  }

  /** A pack's puzzle by its number, from 1. */
  lookupNumber(number: number): Puzzle {
    const c = this.#runtime;
    const puzzle = c.make("lookup_number", this.#handle, argument.integer("a puzzle's number", number));
    return c.consume("puzzle", puzzle, readPuzzle);
  }
}
