// What a module and its surroundings see of each other.

export type Exports = Record<string, unknown>;
export type Native = (...args: number[]) => number;

const NOT_SUPPORTED = 52; // WASI's ENOSYS

/** The module gets no files or environment: every system call fails, and an attempt to exit throws. */
export const imports: Record<string, never> = new Proxy(
  {},
  {
    get(_, name: string) {
      if (name === "env" || name.startsWith("wasi")) return imports;
      if (name === "emscripten_notify_memory_growth") return () => 0;
      if (/^(environ|fd)_/.test(name)) return () => NOT_SUPPORTED;
      return () => {
        throw new Error(`the module called ${name}`);
      };
    },
  },
);

/** Never keep it: growing the memory replaces the buffer. */
export function memoryOf(exports: Exports): ArrayBuffer {
  return (exports.memory as { buffer: ArrayBuffer }).buffer;
}

/** Of text that has one character for each byte. */
export function bytesOf(binary: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
