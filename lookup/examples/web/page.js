// Draws a round, and turns taps and keys into its moves.
/** @import { Dealer, Level } from "make24" */
import { Make24Error, Table } from "make24";
import { Round } from "./round.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const buttonsIn = (/** @type {string} */ id) => [...byId(id).querySelectorAll("button")];
const [modeButtons, cardButtons] = [buttonsIn("modes"), buttonsIn("cards")];
const operatorButtons = buttonsIn("operators");
const answer = /** @type {HTMLInputElement} */ (byId("answer"));
const reveal = /** @type {HTMLDetailsElement} */ (byId("reveal"));

const table = await Table.classic();
/** One for each level, so that no hand comes twice. @type {Partial<Record<Level, Dealer>>} */
const dealers = {};
/** @type {Level} */
let level = "easy";
/** @type {Round} */
let round;
/** The move being put together, and the cards that a hint points to.
 * @type {{ place?: number, operator?: string, hinted?: number[] }} */
let choice = {};

/** @param {string} tag @param {string} text */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
/** @param {HTMLElement} button @param {boolean} down */
const press = (button, down) => button.setAttribute("aria-pressed", `${down}`);
/** @param {string} expression */
const pretty = (expression) => table.reprint(expression, { notation: "unicode" });
/** @param {string} text */
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Every move ends here. @param {string} message @param {"" | "good" | "bad"} mood */
function show(message, mood = "") {
  cardButtons.forEach((button, place) => {
    const card = round.cards[place];
    const made = card && card.expression !== card.value ? card.expression : "";
    button.replaceChildren(element("b", card?.value.replace("-", "−") ?? ""), element("small", made));
    button.disabled = !card;
    button.style.setProperty("--length", `${card?.value.length ?? 1}`);
    button.classList.toggle("hinted", choice.hinted?.includes(place) ?? false);
    button.setAttribute("aria-label", card ? `${card.value}${made && `, from ${made}`}` : "empty place");
    press(button, choice.place === place);
  });
  for (const button of operatorButtons) press(button, choice.operator === button.value);
  // Not `disabled`, which would drop the keyboard's focus.
  for (const id of ["undo", "restart"]) byId(id).setAttribute("aria-disabled", `${!round.canUndo}`);

  const { solutions } = round.puzzle;
  const items = solutions.map((solution, index) => {
    const item = element("li", pretty(solution));
    if (round.found.has(index + 1)) item.append(" ", element("mark", "found"));
    const steps = table.steps(solution, { notation: "unicode" });
    item.append(element("small", steps.map((step) => step.equation).join(",\u2002")));
    return item;
  });
  byId("solutions").replaceChildren(...items);
  byId("progress").textContent = `${round.found.size} of ${solutions.length} found`;
  byId("status").textContent = message;
  byId("board").dataset.mood = mood;
}

/** @param {Level | "daily"} mode */
function deal(mode) {
  // The player's own date, as `date +%F` prints it.
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  if (mode !== "daily") level = mode;
  const puzzle =
    mode === "daily" ? table.deal({ seed: today }) : (dealers[level] ??= table.dealer({ level })).deal();
  round = new Round(table, puzzle);
  choice = {};
  answer.value = "";
  reveal.open = false;
  for (const button of modeButtons) press(button, button.dataset.mode === mode);
  byId("title").textContent = mode === "daily" ? `Daily · ${today} · ${puzzle.level}` : capital(mode);
  show(`Make 24 from ${puzzle.hand.join(", ")}. Pick a card, a sign, then another card.`);
}

/** @param {string} text */
function submit(text) {
  const { correct, repeated, message } = round.submit(text);
  const left = round.puzzle.solutions.length - round.found.size;
  const rest = left === 0 ? "No other way is left to find." : "Can you find another way?";
  choice = {};
  if (correct) show(`${repeated ? "24, but in essence a way you had found." : "That’s 24!"} ${rest}`, "good");
  else show(capital(message), "bad");
  return correct;
}

/** @param {number} place */
function pickCard(place) {
  const { place: from, operator, hinted } = choice;
  if (round.remaining.length === 1) return;
  if (from === undefined || operator === undefined || from === place) {
    choice = { place, hinted };
    return show("Now pick a sign.");
  }
  try {
    const step = round.merge(from, operator, place);
    const [last, another] = round.remaining;
    choice = { place };
    if (last && !another) submit(last.expression);
    else show(step.equation);
  } catch (error) {
    if (!(error instanceof Make24Error && error.code === "bad_input")) throw error;
    show("You can’t divide by zero.", "bad");
  }
}

/** @param {string} operator */
function pickOperator(operator) {
  if (round.remaining.length === 1) return;
  if (choice.place === undefined) return show("Pick a card first.");
  choice.operator = operator;
  show("Now pick the second card.");
}

/** @param {"undo" | "restart"} how */
function goBack(how) {
  round[how]();
  choice = {};
  show(`You have ${round.remaining.map((card) => card.value).join(", ")}.`);
}

function hint() {
  const next = round.hint();
  choice = { hinted: next?.places };
  if (next) show(`Try ${next.step.text}.`);
  else if (round.remaining.map((card) => card.value).join() === "24") show("That’s 24 already!", "good");
  else show("There is no way to 24 from here. Undo a step.", "bad");
}

for (const button of modeButtons) button.onclick = () => deal(/** @type {Level} */ (button.dataset.mode));
for (const [place, button] of cardButtons.entries()) button.onclick = () => pickCard(place);
for (const button of operatorButtons) button.onclick = () => pickOperator(button.value);
byId("undo").onclick = () => goBack("undo");
byId("restart").onclick = () => goBack("restart");
byId("hint").onclick = hint;
byId("next").onclick = () => deal(level);
byId("typed").onsubmit = (event) => {
  event.preventDefault();
  if (!submit(answer.value)) return;
  answer.value = "";
  // Puts a phone's keyboard away, and gives the keys back to the game.
  byId("next").focus();
};

// A key presses the button that names it in aria-keyshortcuts. A digit or a bracket starts a typed answer.
document.onkeydown = (event) => {
  if (event.key === "Escape") answer.blur();
  if (event.target === answer || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[\d(]$/.test(event.key)) return answer.focus();
  const key = event.key === "+" ? "plus" : event.key.toLowerCase();
  for (const button of document.querySelectorAll("button")) {
    if (!button.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(key)) continue;
    event.preventDefault();
    button.click();
  }
};

deal(level);
