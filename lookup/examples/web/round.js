// One puzzle being played. All arithmetic and judging is the library's; nothing here touches the page.
/** @import { Puzzle, Table } from "make24" */

/** @typedef {{ value: string, expression: string }} Card An exact value, and how it was made. */

export class Round {
  /** The ranks of the solutions found so far. @type {Set<number>} */
  found = new Set();
  /** The cards keep their places, and a merge leaves one place empty. @type {(Card | null)[]} */
  cards;
  /** @type {(Card | null)[][]} */
  #history = [];
  #table;

  /** @param {Table} table @param {Puzzle} puzzle */
  constructor(table, puzzle) {
    this.#table = table;
    this.puzzle = puzzle;
    this.cards = puzzle.hand.map((value) => ({ value: `${value}`, expression: `${value}` }));
  }

  get remaining() {
    return this.cards.flatMap((card, place) => (card ? [{ ...card, place }] : []));
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /**
   * Leaves the result in the second card's place. Dividing by zero throws, and changes nothing.
   * @param {number} from @param {string} operator @param {number} to
   */
  merge(from, operator, to) {
    const written = `(${this.cards[from]?.expression})${operator}(${this.cards[to]?.expression})`;
    const step = this.#table.steps(written, { notation: "unicode" }).at(-1);
    if (!step) throw new Error(`${written} has no step`);
    const merged = { value: step.result, expression: this.#table.reprint(written, { notation: "unicode" }) };
    this.#history.push(this.cards);
    this.cards = this.cards.map((card, place) => (place === to ? merged : place === from ? null : card));
    return step;
  }

  undo() {
    this.cards = this.#history.pop() ?? this.cards;
  }

  restart() {
    while (this.canUndo) this.undo();
  }

  /** A next step and the places of its cards, or null at a dead end. */
  hint() {
    const { remaining } = this;
    const values = remaining.map((card) => card.value);
    const hint = this.#table.hint(values, { target: this.puzzle.target, notation: "unicode" });
    const used = remaining.filter((_, index) => index === hint.leftIndex || index === hint.rightIndex);
    return hint.step && { step: hint.step, places: used.map((card) => card.place) };
  }

  /** @param {string} answer */
  submit(answer) {
    const verdict = this.#table.check(this.puzzle.hand, answer, { target: this.puzzle.target });
    const repeated = verdict.rank !== null && this.found.has(verdict.rank);
    if (verdict.rank !== null) this.found.add(verdict.rank);
    return { ...verdict, repeated };
  }
}
