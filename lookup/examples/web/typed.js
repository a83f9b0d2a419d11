// A typed answer may use the cards as dealt, or those on the screen: after 2 × 3, "6*4" means "(2*3)*4".
/** @import { Slot, Verdict } from "make24" */

/** Stands for the merged card in this place, until all are marked. It is a character for private use. */
const mark = (/** @type {number} */ place) => String.fromCharCode(0xe000 + place);

/** Where the text has a value, and brackets around it would change nothing.
 * @param {string} value @param {string} text */
function usesOf(value, text) {
  const body = value.replace("-", "[-−]\\s*").replace("/", "\\s*[/÷]\\s*");
  const end = /\D/.test(value) ? "(?!\\s*[!^])" : "";
  return [...text.matchAll(new RegExp(`${body}(?![\\d.])${end}`, "g"))].filter(({ index }) => {
    // Safari has no lookbehind before 16.4.
    const before = text.slice(0, index);
    const last = before.trimEnd().slice(-1);
    const subtracts = value.startsWith("-") && /[\d)\]}!\ue000-\ue00f]/.test(last);
    return !/[\d.]/.test(before.slice(-1)) && !subtracts && !(value.includes("/") && /[/÷^√]/.test(last));
  });
}

/** Each way to read the text, from the one that uses most of the merged cards to the text itself.
 * @param {string} text @param {(Slot | null)[]} slots */
function readingsOf(text, slots) {
  let readings = [text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))];
  slots.forEach((slot, place) => {
    if (!slot || !isMerged(slot)) return;
    readings = readings.flatMap((reading) => {
      // Past the first few, the text has more numbers than any right answer.
      const uses = usesOf(slot.value, reading).slice(0, 4);
      const marked = uses.map((use) => {
        return reading.slice(0, use.index) + mark(place) + reading.slice(use.index + use[0].length);
      });
      return [...marked, reading];
    });
  });
  const expand = (/** @type {string} */ reading) =>
    slots.reduce((whole, slot, place) => whole.replace(mark(place), `(${slot?.expression})`), reading);
  return readings.map(expand);
}

/** Whether a step with a sign made it. @param {Slot} slot */
export const isMerged = (slot) => !/^\(?[-−]?\d+\)?$/.test(slot.expression);

/** The verdict on the reading that does best.
 * @param {string} text @param {(Slot | null)[]} slots @param {(text: string) => Verdict} check */
export function judge(text, slots, check) {
  const asTyped = check(text);
  if (asTyped.correct || asTyped.reason === "syntax" || asTyped.reason === "too_long") return asTyped;
  const verdicts = readingsOf(text, slots).map(check);
  const rightCards = verdicts.filter(({ reason }) => reason !== "wrong_cards" && reason !== "syntax");
  return rightCards.find(({ correct }) => correct) ?? rightCards[0] ?? verdicts[0] ?? asTyped;
}
