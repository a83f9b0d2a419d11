// WebAssembly would turn any value into some integer, so what JavaScript callers pass is checked here.
import { Make24Error } from "./errors.js";
import type { PuzzleLike } from "./types.js";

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

export function natural(name: string, value: unknown): number {
  return integer(name, value) >= 0 ? (value as number) : refuse(name, "0 or more", value);
}

export function array(name: string, value: unknown, wanted = "a puzzle, a string or an array"): unknown[] {
  return Array.isArray(value) ? Array.from(value) : refuse(name, wanted, value);
}

export function isPuzzle(value: unknown): value is PuzzleLike {
  return typeof value === "object" && value !== null && "hand" in value;
}

/** A puzzle's cards as the player sees them. Any other value stays as it is. */
export function cardsOf(value: unknown): unknown {
  if (!isPuzzle(value)) return value;
  return Array.isArray(value.fall) ? value.fall.map((card) => card.value) : value.hand;
}

/** The ranks that a hint is to avoid, as the C API takes them. */
export function ranks(found: unknown = []): [ranks: Int32Array, count: number] {
  const given = found instanceof Set ? Array.from(found) : array("found", found, "an array or a Set");
  return [Int32Array.from(given, (rank) => integer("a rank", rank)), given.length];
}

/** A value as text. A number such as 1/3 has been rounded already, and would be another puzzle's. */
export function exact(value: unknown): string {
  if (typeof value !== "number") return text("a value", value);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) refuse("a number", "below 2^53, or else text", value);
  for (let bottom = 1; bottom <= 2 ** 20; bottom *= 2)
    if (Number.isInteger(value * bottom)) return bottom === 1 ? `${value}` : `${value * bottom}/${bottom}`;
  let bottom = 1;
  while (bottom <= 10_000 && !(Math.abs(value * bottom - Math.round(value * bottom)) < 1e-9)) bottom++;
  const example = bottom <= 10_000 ? `${Math.round(value * bottom)}/${bottom}` : "1/3";
  throw new Make24Error("bad_input", `${value} is not exact: pass it as text, such as "${example}"`);
}

/** A rule's or an option's name and value as the library spells them: `powerLimit` is "power-limit". */
export function settings(given: object): [key: string, value: string][] {
  const written = (key: string, value: unknown): string => {
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (Array.isArray(value)) return value.map((item) => written(key, item)).join(",");
    // The library reads no exponents, which String gives to small numbers.
    if (typeof value === "number") return Number.isInteger(value) ? String(value) : value.toFixed(12);
    return text(key, value);
  };
  const spelt = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const chosen = Object.entries(options(given)).filter(([, value]) => value !== undefined);
  return chosen.map(([key, value]) => [spelt(key), written(key, value)]);
}

export function language(value: unknown = "en"): string {
  return text("language", value);
}

export function bytes(value: unknown): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // Not instanceof: under jsdom, a buffer may come from another realm.
  if (Object.prototype.toString.call(value) === "[object ArrayBuffer]")
    return new Uint8Array(value as ArrayBuffer);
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
