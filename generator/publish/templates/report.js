// Searches the report's list of hands. Without it the page shows the whole list.
const PAGE = 50;

const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
const list = /** @type {HTMLTableElement} */ (document.querySelector("#list"));
const more = /** @type {HTMLElement} */ (document.querySelector("#more"));
const found = /** @type {HTMLElement} */ (document.querySelector("#found"));

const [jack, queen, king] = (search.dataset.faces ?? "").split(" ");
const faces = new Map([["a", "1"], ["t", "10"], ["j", jack], ["q", queen], ["k", king]]);

/** @param {string | null} text */
const termsOf = (text) => (text ?? "").normalize("NFKC").toLowerCase().match(/\d+|\p{L}+/gu) ?? [];

const rows = [...list.tBodies[0].rows].map((element) => {
  const words = termsOf(element.cells[2].textContent);
  if (!words.includes("unsolvable")) words.push("solvable");
  return { element, cards: termsOf(element.cells[0].textContent), words };
});

/**
 * A card that is typed twice must be held twice.
 * @param {{cards: string[], words: string[]}} row
 * @param {string[]} terms
 */
function matches(row, terms) {
  const left = [...row.cards];
  return terms.every((term) => {
    if (!/^\d/.test(term)) return row.words.some((word) => word.startsWith(term));
    const place = left.indexOf(term);
    if (place >= 0) left.splice(place, 1);
    return place >= 0;
  });
}

let limit = PAGE;

function show() {
  const terms = termsOf(search.value)
    .flatMap((term) => (/^[atjqk]+$/.test(term) ? [...term] : [term]))
    .map((term) => faces.get(term) ?? term);
  let count = 0;
  for (const row of rows) row.element.hidden = !(matches(row, terms) && ++count <= limit);
  more.hidden = count <= limit;
  const hands = `${count.toLocaleString("en")} ${count === 1 ? "hand" : "hands"}`;
  found.textContent =
    (count > limit ? `The first ${limit.toLocaleString("en")} of ${hands}` : hands) +
    (terms.length > 0 ? ` with ${terms.join(" ")}` : "");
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
