import * as argument from "./arguments.js";
import { Game } from "./game.js";
import { Runtime } from "./runtime.js";

/** A game over a table of solved puzzles, which gives it every solution, their ranks and difficulty. */
export class Table extends Game {
  /** Identifies the contents. */
  readonly digest: string;

  private constructor(runtime: Runtime, handle: number) {
    super(runtime, handle);
    this.digest = runtime.textAt(runtime.get("table_digest", handle));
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
}
