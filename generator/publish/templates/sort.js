// A heading of the comparison sorts its rows, and a second press reverses them.
// Rows without the figure come last.
const body = /** @type {HTMLTableSectionElement} */ (document.querySelector("#comparison tbody"));
const headings = [...document.querySelectorAll("button")];
const names = new Intl.Collator("en", { numeric: true });

for (const heading of headings) {
  const column = heading.value;
  /** @param {HTMLTableRowElement} row */
  const figure = (row) => row.querySelector(`[data-${column}]`)?.getAttribute(`data-${column}`);
  /** @type {(a: HTMLTableRowElement, b: HTMLTableRowElement, sign: number) => number} */
  const compare = (a, b, sign) => {
    if (column === "name")
      return sign * names.compare(a.cells[0].textContent ?? "", b.cells[0].textContent ?? "");
    const [first, second] = [figure(a), figure(b)];
    return first && second ? sign * (Number(first) - Number(second)) : Number(!first) - Number(!second);
  };
  heading.addEventListener("click", () => {
    // Names start from A, and figures from the highest.
    const up = heading.dataset.order ? heading.dataset.order === "down" : column === "name";
    for (const other of headings) {
      delete other.dataset.order;
      other.closest("th")?.removeAttribute("aria-sort");
    }
    heading.dataset.order = up ? "up" : "down";
    heading.closest("th")?.setAttribute("aria-sort", up ? "ascending" : "descending");
    body.append(...[...body.rows].sort((a, b) => compare(a, b, up ? 1 : -1)));
  });
}
