// WebAssembly would turn any value into some integer, so what JavaScript callers pass is checked here.
import { Make24Error } from "./errors.js";

const NOTATIONS: readonly unknown[] = ["ascii", "unicode", "latex"];

export function refuse(name: string, wanted: string, value: unknown): never {
  const kind = Array.isArray(value) ? "an array" : `a value of type ${typeof value}`;
  const plain = value === null || value === undefined || typeof value === "number";
  const found = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : plain ? String(value) : kind;
  throw new Make24Error("bad_input", `${name} must be ${wanted}, not ${found}`);
}

export function text(name: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(name, "a string", value);
}

export function integer(name: string, value: unknown): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  return refuse(name, "a whole number that fits in 32 bits", value);
}

export function array(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? Array.from(value) : refuse(name, "a string or an array", value);
}

export function bytes(value: unknown): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return refuse("a table", "the bytes of its file, in a Uint8Array or an ArrayBuffer", value);
}

export function notation(value: unknown = "ascii"): number {
  const index = NOTATIONS.indexOf(value);
  return index >= 0 ? index : refuse("notation", "ascii, unicode or latex", value);
}

/** So that `lookup(hand, 10)` or a misspelt key is an error, and not an answer to another question. */
export function options<T extends object>(value: T, keys?: readonly string[]): T {
  const given: unknown = value;
  if (typeof given !== "object" || given === null) refuse("options", "an object", given);
  const stray = keys && Object.keys(value).find((key) => !keys.includes(key));
  return stray === undefined ? value : refuse("an option", `${keys?.join(" or ")}`, stray);
}
