// Calling the C API: one instance of the module, and the passing of values in and out of its memory.
import { start } from "#engine";
import { type ErrorCode, Make24Error } from "./errors.js";
import { bytesOf, type Exports, memoryOf, type Native } from "./host.js";

/** A number or a pointer goes as it is; text and arrays are copied in for the length of the call. */
export type Argument = number | string | Uint8Array | Int32Array;

const CODES: Record<number, ErrorCode> = {
  1: "bad_input",
  2: "outside_rules",
  3: "unreadable_table",
  4: "empty_pool",
  5: "too_large",
  100: "out_of_memory",
};
const SURROGATES = /[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g;

// UTF-8 goes through the URI functions, since neither Hermes nor jsdom has TextEncoder and TextDecoder.
function encode(text: string): Uint8Array {
  // A zero byte would cut the text short and hide the rest, so it goes as the symbol for one.
  const visible = text.replace(/\0/g, "\u2400");
  const whole = visible.replace(SURROGATES, (run) => (run.length === 2 ? run : "\ufffd"));
  return bytesOf(unescape(encodeURIComponent(`${whole}\0`)));
}

function decode(bytes: Uint8Array): string {
  return decodeURIComponent(escape(bytes.reduce((binary, byte) => binary + String.fromCharCode(byte), "")));
}

/** Each game has its own, so that closing or dropping the game gives back all of its memory. */
export class Runtime {
  #exports: Exports | null;

  private constructor(exports: Exports) {
    this.#exports = exports;
    this.#invoke("_initialize");
  }

  static async start(): Promise<Runtime> {
    return new Runtime(await start());
  }

  /** In bytes. It never shrinks. */
  get size(): number {
    return this.#memory().byteLength;
  }

  get closed(): boolean {
    return this.#exports === null;
  }

  close(): void {
    this.#exports = null;
  }

  /** Calls `make24_NAME`, a function that cannot fail. */
  get(name: string, ...args: number[]): number {
    return this.#invoke(`make24_${name}`, ...args);
  }

  /** The same for one that returns text. */
  text(name: string, ...args: number[]): string | null {
    const pointer = this.get(name, ...args);
    return pointer === 0 ? null : this.textAt(pointer);
  }

  /** Calls a function that returns a status, adding its last argument, the place for an error. */
  call(name: string, ...args: Argument[]): void {
    const copies: number[] = [];
    const copyIn = (argument: Argument): number => {
      if (typeof argument === "number") return argument;
      const view = typeof argument === "string" ? encode(argument) : argument;
      const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
      const pointer = this.#allocate(bytes.length);
      copies.push(pointer);
      new Uint8Array(this.#memory()).set(bytes, pointer);
      return pointer;
    };
    try {
      const place = copyIn(new Int32Array(1));
      const status = this.get(name, ...args.map(copyIn), place);
      if (status === 0) return;
      const error = this.integerAt(place);
      const message = this.textAt(this.get("error_message", error));
      this.get("error_free", error);
      throw new Make24Error(CODES[status] ?? "internal_error", message);
    } finally {
      for (const pointer of copies) this.#release(pointer);
    }
  }

  /** Calls a function that gives a number or a handle through a pointer, and returns that. */
  make(name: string, ...args: Argument[]): number {
    return this.withRoom(1, (place) => {
      this.call(name, ...args, place);
      return this.integerAt(place);
    });
  }

  /** The same for one that gives text. */
  makeText(name: string, ...args: Argument[]): string {
    return this.consume("text", this.make(name, ...args), (_, text) => this.textAt(text));
  }

  /** Reads a handle of type `make24_KIND`, and frees it. */
  consume<T>(kind: string, handle: number, read: (runtime: Runtime, handle: number) => T): T {
    try {
      return read(this, handle);
    } finally {
      if (!this.closed) this.get(`${kind}_free`, handle);
    }
  }

  /** Lends room for some integers. */
  withRoom<T>(count: number, use: (pointer: number) => T): T {
    const pointer = this.#allocate(4 * count);
    try {
      return use(pointer);
    } finally {
      this.#release(pointer);
    }
  }

  integerAt(pointer: number): number {
    return new DataView(this.#memory()).getInt32(pointer, true);
  }

  integersAt(pointer: number, count: number): number[] {
    return Array.from(new Int32Array(this.#memory(), pointer, count));
  }

  textAt(pointer: number): string {
    const rest = new Uint8Array(this.#memory(), pointer);
    return decode(rest.subarray(0, rest.indexOf(0)));
  }

  #open(): Exports {
    if (this.#exports === null) throw new Make24Error("closed", "the game is closed");
    return this.#exports;
  }

  #memory(): ArrayBuffer {
    return memoryOf(this.#open());
  }

  #invoke(name: string, ...args: number[]): number {
    const target = this.#open()[name] as Native;
    try {
      return target(...args);
    } catch (cause) {
      // Nothing unwinds inside the module, so its state cannot be trusted after this.
      this.close();
      const message = "the game has been closed after a fault; memory may have run out";
      throw new Make24Error("internal_error", message, { cause });
    }
  }

  #allocate(size: number): number {
    const pointer = size < 2 ** 31 ? this.#invoke("malloc", Math.max(size, 1)) : 0;
    if (pointer === 0) throw new Make24Error("out_of_memory", `there is no room for ${size} bytes`);
    return pointer;
  }

  #release(pointer: number): void {
    if (!this.closed) this.#invoke("free", pointer);
  }
}
