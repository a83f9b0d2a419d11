// What outlasts a reload: the hand in the page's address, and the rest in the browser's storage.

/** @typedef {{ rules: string, hand: number[], target?: number }} Link A puzzle, under a preset's rules. */

/** Such as "#rules=classic&hand=3,3,8,8&target=24". @param {Link} link */
export const addressOf = ({ rules, hand, target }) => `#rules=${rules}&hand=${hand}&target=${target}`;

/** The package refuses whatever is not a puzzle. @param {string} address @returns {Link} */
export function linkOf(address) {
  const fields = new URLSearchParams(address.slice(1));
  const number = (/** @type {string} */ text) => (/^-?\d+$/.test(text) ? Number(text) : NaN);
  const target = fields.get("target");
  return {
    rules: fields.get("rules") ?? "classic",
    hand: (fields.get("hand") ?? "").split(/[, ]+/).map(number),
    target: target === null ? undefined : number(target),
  };
}

/** For a browser whose storage is blocked or full. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`make24 ${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    localStorage.setItem(`make24 ${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** The player's own date, as `date +%F` prints it. */
export const today = () =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
