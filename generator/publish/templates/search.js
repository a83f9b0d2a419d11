// Searches the report's list of hands. Without it the page shows the whole list.
const PAGE = 50;

const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
const list = /** @type {HTMLTableElement} */ (document.querySelector("#list"));
const more = /** @type {HTMLElement} */ (document.querySelector("#more"));
const found = /** @type {HTMLElement} */ (document.querySelector("#found"));

const { capped, order, solve, noun, deck: deckText = "", faces = "", words: known = "" } = search.dataset;
const size = Number(search.dataset.cards);
const copies = new Map([...deckText.matchAll(/(\S+)x(\d+)/g)].map((entry) => [entry[1], Number(entry[2])]));
const [jack, queen, king] = faces.split(" ");
const letters = new Map([["a", "1"], ["t", "10"], ["j", jack], ["q", queen], ["k", king]]);
// A dash is a minus sign only where there are negative cards.
const TERM = deckText.includes("-") ? /-?\d+|-?\p{L}+/gu : /\d+|\p{L}+/gu;

// A puzzle's number or target, where the list has those columns: #42, =952.
const TAG = list.querySelector(".tag") ? /[#=]\s*-?\d+/g : /(?!)/g;

/** @param {string | null} text */
const termsOf = (text) =>
  (text ?? "").toLowerCase().replace(/\b(no sol\w*|not solvable|impossible)/g, "unsolvable")
    .match(TERM) ?? [];

const rows = [...list.tBodies[0].rows].map((element) => {
  const words = termsOf(element.querySelector(".solvable, .unsolvable")?.textContent ?? "");
  if (element.querySelector(".solvable")) words.push("solvable");
  const tags = [...element.querySelectorAll(".tag")].map((cell) => cell.textContent);
  return { element, cards: termsOf(element.querySelector("th")?.textContent ?? ""), words, tags };
});

/**
 * Every way to cut the numbers into at most `most` cards of the deck.
 * @param {string[]} numbers
 * @param {number} most
 * @returns {string[][]}
 */
function cuts([first, ...others], most) {
  if (first === undefined) return [[]];
  if (most === 0) return [];
  return [...copies.keys()]
    .filter((card) => first.startsWith(card))
    .flatMap((card) => {
      const rest = card === first ? others : [first.slice(card.length), ...others];
      return cuts(rest, most - 1).map((cards) => [card, ...cards]);
    });
}

/**
 * The cards that the numbers may mean: themselves if the deck has them, or else cards written without
 * spaces, as in 3388. A whole hand comes before a part of one.
 * @param {string[]} numbers
 */
function meaningsOf(numbers) {
  if (numbers.every((number) => copies.has(number))) return [numbers];
  const all = cuts(numbers, size);
  const whole = all.filter((cards) => cards.length === size);
  if (whole.length > 0) return whole;
  return all.length > 0 && numbers.length === 1 && numbers[0].length > 2 ? all : [numbers];
}

/** @type {(cards: string[], card: string) => number} */
const times = (cards, card) => cards.filter((other) => other === card).length;

/**
 * A card that is typed twice must be held twice. Under a fixed order, a whole hand must be in that order.
 * @param {string[]} hand
 * @param {string[]} cards
 */
function holds(hand, cards) {
  if (order === "fixed" && cards.length === size) return hand.join() === cards.join();
  return cards.every((card) => times(cards, card) <= times(hand, card));
}

/** @param {string[]} cards */
const canDeal = (cards) =>
  cards.length <= size && cards.every((card) => times(cards, card) <= (copies.get(card) ?? 0));

/**
 * @param {string[][]} meanings
 * @param {string[]} words
 * @param {string[]} tags
 * @param {number} count
 */
function summary(meanings, words, tags, count) {
  const unknown = words.find((typed) => !known.split(" ").some((word) => word.startsWith(typed)));
  if (unknown) {
    const advice = document.querySelector("#advice")?.textContent ?? "";
    const word = unknown.replace("unsolvable", "no solution");
    return `This page cannot search for “${word}”. ${advice}`.trim();
  }
  const named = meanings.map((cards) => cards.join(" ")).join(" or ");
  const dealt = meanings.filter(canDeal);
  if (dealt.length === 0) return `No hand of this table holds ${named}.`;
  const whole = dealt.filter((cards) => cards.length === size);
  const missing = whole.find((cards) => !rows.some((row) => holds(row.cards, cards)));
  if (capped && noun === "hand" && missing && count === 0) {
    const hand = missing.join(" ");
    return `${hand} is in the table, but not in this sample. Run: ${solve} ${hand}`;
  }
  const terms = [named, ...tags, ...words].join(" ").trim().replace("unsolvable", "no solution");
  return (
    (count > limit ? `The first ${limit.toLocaleString("en")} of ` : "") +
    `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}` +
    (terms ? ` with ${terms}` : "") +
    (terms && capped ? `, in a sample of ${capped} ${noun}s` : "")
  );
}

let limit = PAGE;

function show() {
  const text = search.value.normalize("NFKC").replaceAll("−", "-");
  const tags = (text.match(TAG) ?? []).map((tag) => tag.replace(/\s/g, ""));
  const terms = termsOf(text.replace(TAG, " "))
    .flatMap((term) => (/^-?[atjqk]+$/.test(term) ? (term.match(/-?./g) ?? []) : [term]))
    .map((term) => term.replace(/^(-?)([atjqk])$/, (_, sign, letter) => sign + letters.get(letter)));
  const words = terms.filter((term) => !/\d/.test(term));
  const meanings = meaningsOf(terms.filter((term) => /\d/.test(term)));
  let count = 0;
  for (const row of rows) {
    const matches =
      meanings.some((cards) => holds(row.cards, cards)) &&
      tags.every((tag) => row.tags.includes(tag)) &&
      words.every((typed) => row.words.some((word) => word.startsWith(typed)));
    row.element.hidden = !(matches && ++count <= limit);
  }
  more.hidden = count <= limit;
  found.textContent = summary(meanings, words, tags, count);
}

search.addEventListener("input", () => {
  limit = PAGE;
  show();
});
more.addEventListener("click", () => {
  limit *= 4;
  show();
});
document.querySelector("#finder")?.removeAttribute("hidden");
show();
