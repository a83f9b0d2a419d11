// Calling the C API: one instance of the module, and the passing of values in and out of its memory.
import { packedModule } from "./embedded.js";
import { type ErrorCode, Make24Error } from "./errors.js";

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
const NOT_SUPPORTED = 52; // WASI's ENOSYS
const encoder = new TextEncoder();
const decoder = new TextDecoder();
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const packed = Uint8Array.from(atob(packedModule), (character) => character.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** The module gets no files or environment: every system call fails, and an attempt to exit throws. */
function importsOf(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = () => {
      if (group.startsWith("wasi") && name !== "proc_exit") return NOT_SUPPORTED;
      if (name !== "emscripten_notify_memory_growth") throw new Error(`the module called ${name}`);
      return 0;
    };
  }
  return imports;
}

function bytesOf(argument: Exclude<Argument, number>): Uint8Array {
  // A zero byte would cut the text short and hide the rest, so it goes as the symbol for one.
  if (typeof argument === "string") return encoder.encode(`${argument.replaceAll("\0", "\u2400")}\0`);
  return new Uint8Array(argument.buffer, argument.byteOffset, argument.byteLength);
}

/** Each table has its own, so that closing or dropping the table gives back all of its memory. */
export class Runtime {
  #exports: WebAssembly.Exports | null;

  private constructor(exports: WebAssembly.Exports) {
    this.#exports = exports;
    this.#invoke("_initialize");
  }

  static async start(): Promise<Runtime> {
    const module = await (compiled ??= compile());
    return new Runtime((await WebAssembly.instantiate(module, importsOf(module))).exports);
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
      const bytes = bytesOf(argument);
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
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  #open(): WebAssembly.Exports {
    if (this.#exports === null) throw new Make24Error("closed", "the table is closed");
    return this.#exports;
  }

  /** Never kept: growing the memory replaces the buffer. */
  #memory(): ArrayBuffer {
    return (this.#open().memory as WebAssembly.Memory).buffer;
  }

  #invoke(name: string, ...args: number[]): number {
    const target = this.#open()[name] as (...args: number[]) => number;
    try {
      return target(...args);
    } catch (cause) {
      // Nothing unwinds inside the module, so its state cannot be trusted after this.
      this.close();
      const message = "the table has been closed after a fault; memory may have run out";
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
