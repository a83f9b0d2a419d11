// Draws a round, and turns taps and keys into its moves. The package does all the arithmetic and judging.
/** @import { Action, Dealer, Hint, Language, Level, Operator, Puzzle, Round, Verdict } from "make24" */
/** @import { Phrase } from "./words.js" */
import { Game, Make24Error, Table } from "make24";
import { addressOf, linkOf, load, save } from "./saved.js";
import { isMerged, judge } from "./typed.js";
import { choose, PRESETS, translate } from "./words.js";

/** @typedef {Level | "random" | "daily" | "shared"} Mode */

const CARD_KEYS = "ASDFCV";
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const buttonsIn = (/** @type {string} */ id) => [...byId(id).querySelectorAll("button")];
const answer = /** @type {HTMLInputElement} */ (byId("answer"));
const rulesMenu = /** @type {HTMLSelectElement} */ (byId("rules"));
const reveal = /** @type {HTMLDetailsElement} */ (byId("reveal"));

/** @type {Record<string, Game>} */
const games = {};
/** One for each choice of rules and level, so that no hand comes twice. @type {Record<string, Dealer>} */
const dealers = {};
/** @type {Language} */
let language = load("language", navigator.language).startsWith("zh") ? "zh" : "en";
/** What "New hand" deals from a table. @type {Level} */
let level = "easy";
/** The puzzle being played. `found` holds the ranks of solutions, and 0 for one that has no rank.
 * @type {{ rules: string, game: Game, puzzle: Puzzle, mode: Mode, round: Round, found: Set<number> }} */
let play;
/** The move being put together. A sign with no card picked goes on from `result`, the last move's place.
 * @type {{ place?: number, operator?: Operator, result?: number }} */
let choice = {};
/** A hint stays until the cards change. @type {{ hint: Hint, text: string } | undefined} */
let advice;

/** @param {Phrase} phrase @param {unknown[]} values */
const say = (phrase, ...values) => translate(language, phrase, values);
/** @param {string} tag @param {string} text */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
/** @param {HTMLElement} button @param {boolean} down */
const press = (button, down) => button.setAttribute("aria-pressed", `${down}`);
/** @param {string} value */
const pretty = (value) => value.replace("-", "−");
/** @param {string} text */
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** The player's own date, as `date +%F` prints it. */
const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
const address = () => addressOf({ rules: play.rules, ...play.puzzle });
const ranks = () => [...play.found].filter((rank) => rank > 0);
/** Null where the game does not count the solutions. */
const waysLeft = () => (play.game instanceof Table ? play.puzzle.solutions.length - ranks().length : null);

// Drawing

/** Draws what changes only with the puzzle or the language. */
function drawPuzzle() {
  const { rules, game, puzzle, mode } = play;
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main *"))) {
    const { text, label } = /** @type {Record<string, Phrase>} */ (node.dataset);
    if (text) node.textContent = say(text);
    if (label) node.setAttribute("aria-label", say(label));
  }
  answer.placeholder = say("answer");
  document.title = byId("goal").textContent = say("goal", puzzle.target);
  const options = Object.entries(PRESETS).map(([name, [names]]) => new Option(choose(language, names), name));
  rulesMenu.replaceChildren(...options);
  rulesMenu.value = rules;
  byId("about").textContent = choose(language, PRESETS[rules]?.[1]);
  const day = mode === "daily" ? [today()] : [];
  const rating = puzzle.level && puzzle.level !== mode ? [say(puzzle.level)] : [];
  byId("title").textContent = [say(mode), ...day, ...rating].join(" · ");
  reveal.children[0]?.replaceChildren(say(game instanceof Table ? "allSolutions" : "oneSolution"));

  // Only a table knows the levels.
  for (const button of buttonsIn("modes")) {
    button.hidden = button.value !== "daily" && (button.value === "random") === game instanceof Table;
    press(button, button.value === mode);
  }
  const { operators, factorial, roots, join, ace } = game.rules;
  /** @type {Record<string, boolean>} */
  const extras = { "!": factorial !== "no", sqrt: roots === "yes", "||": join === "yes", ace: ace !== "1" };
  for (const button of buttonsIn("operators"))
    button.hidden = !(extras[button.value] ?? operators?.includes(button.value));

  const places = puzzle.hand.map((_, place) => {
    const [holder, button, key] = [element("div", ""), element("button", ""), CARD_KEYS.charAt(place)];
    button.setAttribute("aria-keyshortcuts", key);
    button.onclick = () => pickCard(place);
    holder.append(button, Object.assign(element("kbd", key), { ariaHidden: "true" }));
    return holder;
  });
  byId("cards").replaceChildren(...places);
  byId("cards").dataset.count = `${places.length}`;
  byId("cards").dataset.order = game.rules.order;
}

/** Every move ends here. @param {string} message @param {"" | "good" | "bad"} mood */
function show(message, mood = "") {
  const { game, puzzle, round, found } = play;
  const { slots, won } = round;
  const hint = advice?.hint;
  buttonsIn("cards").forEach((button, place) => {
    const slot = slots[place];
    const [value, made] = [pretty(slot?.value ?? ""), slot && isMerged(slot) ? slot.expression : ""];
    button.replaceChildren(element("b", value), element("small", made));
    button.disabled = !slot;
    button.style.setProperty("--length", `${value.length || 1}`);
    button.classList.toggle("negative", value.startsWith("−"));
    button.classList.toggle("hinted", hint?.leftIndex === place || hint?.rightIndex === place);
    button.setAttribute("aria-label", made ? say("made", value, made) : value || say("empty"));
    press(button, choice.place === place);
  });
  for (const button of buttonsIn("operators")) {
    button.classList.toggle("hinted", hint?.step?.operator === button.value);
    press(button, choice.operator === button.value);
  }
  // Not `disabled`, which would drop the keyboard's focus.
  for (const id of ["undo", "restart"]) byId(id).setAttribute("aria-disabled", `${round.moves === 0}`);
  const another = won && round.moves > 0 && waysLeft() !== 0;
  byId("restart").textContent = say(another ? "another" : "restart");
  byId("actions").dataset.lead = another ? "restart" : "next";

  const items = puzzle.solutions.map((solution, index) => {
    const item = element("li", game.reprint(solution, { notation: "unicode" }));
    if (found.has(index + 1)) item.append(" ", element("mark", say("found")));
    const steps = game.steps(solution, { notation: "unicode" });
    item.append(element("small", steps.map((step) => step.equation).join(",\u2002")));
    return item;
  });
  byId("solutions").replaceChildren(...(puzzle.solvable ? items : [element("p", say("noSolution"))]));
  const solved = found.size > 0 ? say("solved") : "";
  const counted = waysLeft() !== null && puzzle.solvable;
  byId("progress").textContent = counted ? say("progress", ranks().length, items.length) : solved;
  byId("status").textContent = [advice?.text, message].filter(Boolean).join(" ");
  byId("board").dataset.mood = mood;
}

/** Says how the round stands. */
function showRound() {
  const { round, puzzle } = play;
  const values = round.slots.flatMap((slot) => (slot ? [pretty(slot.value)] : [])).join(say("comma"));
  if (round.won) showWin("won");
  else show(round.moves === 0 ? say("start", puzzle.target, values) : say("remaining", values));
}

/** @param {"won" | "repeated"} how */
function showWin(how) {
  const next = waysLeft() === 0 ? "allFound" : play.round.moves > 0 ? "pressAnother" : "findAnother";
  show(say(how, play.puzzle.target, say(next)), "good");
}

// Choosing a puzzle

/** The classic table is built in. Other rules need none. @param {string} rules */
async function gameOf(rules) {
  if (!Object.hasOwn(PRESETS, rules)) throw new Make24Error("bad_input", `there are no rules ${rules}`);
  return (games[rules] ??= await (rules === "classic" ? Table.classic() : Game.fromPreset(rules)));
}

/** Goes on from where the player left this puzzle.
 * @param {string} rules @param {Game} game @param {Puzzle} puzzle @param {Mode} mode */
function open(rules, game, puzzle, mode) {
  const here = addressOf({ rules, ...puzzle });
  /** @type {{ history?: Action[], found?: number[] }} */
  const saved = load(here, {});
  const { hand, target } = puzzle;
  const round = game.round(hand, { target, language, notation: "unicode", history: saved.history });
  play = { rules, game, puzzle, mode, round, found: new Set(saved.found) };
  if (mode === "easy" || mode === "medium" || mode === "hard") level = mode;
  history.replaceState(null, "", here);
  save("last", { address: here, mode, day: today() });
  choice = {};
  advice = undefined;
  drawPuzzle();
  showRound();
}

/** @param {string} rules @param {Mode} [wanted] By default, whatever "New hand" deals. */
async function deal(rules, wanted) {
  const game = await gameOf(rules);
  const options = game instanceof Table ? { level: /** @type {Level} */ (wanted ?? level) } : {};
  const mode = wanted ?? options.level ?? "random";
  const dealer = () => (dealers[`${rules} ${mode}`] ??= game.dealer(options));
  answer.value = "";
  reveal.open = false;
  open(rules, game, mode === "daily" ? game.deal({ seed: today() }) : dealer().deal(), mode);
}

/** Opens the hand in the address, else the one played last, else a new one. */
async function visit() {
  const last = load("last", { address: "", mode: /** @type {Mode} */ ("shared"), day: "" });
  const wanted = location.hash || last.address;
  if (!wanted) return deal("classic");
  const same = wanted === last.address && (last.mode !== "daily" || last.day === today());
  if (!location.hash && !same) return deal(linkOf(wanted).rules, "daily");
  try {
    const { rules, hand, target } = linkOf(wanted);
    const game = await gameOf(rules);
    reveal.open = false;
    open(rules, game, game.lookup(hand, { target }), same ? last.mode : "shared");
  } catch (error) {
    if (!(error instanceof Make24Error)) throw error;
    await deal("classic");
    show(say("badLink"), "bad");
  }
}

// Playing

/** Follows every change to the cards or to what is found. */
function changed() {
  choice = {};
  advice = undefined;
  save(address(), { history: play.round.history, found: [...play.found] });
}

/** @param {string} text */
const check = (text) => play.game.check(play.puzzle.hand, text, { target: play.puzzle.target, language });

/** @param {Verdict} verdict A right one. */
function win({ rank, value, message }) {
  const repeated = rank !== null && play.found.has(rank);
  play.found.add(rank ?? 0);
  changed();
  // With no value, the player has rightly said that there is no solution.
  if (value === null) show(capital(message), "good");
  else showWin(repeated ? "repeated" : "won");
}

/** @param {number} left @param {Operator} operator @param {number} right */
function move(left, operator, right) {
  const { round } = play;
  let step;
  try {
    step = round.merge(left, operator, right);
  } catch (error) {
    if (!(error instanceof Make24Error)) throw error;
    return show(capital(error.message), "bad");
  }
  if (round.solution !== null) return win(check(round.solution));
  changed();
  choice = { result: right };
  const [last, another] = round.slots.filter((slot) => slot !== null);
  if (last && !another && round.stuck) show(capital(check(last.expression).message), "bad");
  else show(step.equation);
}

function prompt() {
  if (choice.place === undefined) return advice ? show("") : showRound();
  show(say(choice.operator ? "pickSecond" : "pickSign"));
}

/** @param {number} place */
function pickCard(place) {
  const { place: from, operator } = choice;
  if (play.round.won) return showRound();
  if (from !== undefined && from !== place && operator) return move(from, operator, place);
  choice = from === place ? {} : { place };
  prompt();
}

/** @param {Operator | "ace"} operator */
function pickOperator(operator) {
  const place = (choice.place ??= choice.result);
  if (play.round.won) return showRound();
  if (place === undefined) return show(say("pickCard"));
  if (operator === "!" || operator === "sqrt") return move(place, operator, place);
  if (operator === "ace") return turnAce(place);
  choice.operator = choice.operator === operator ? undefined : operator;
  prompt();
}

/** @param {number} place */
function turnAce(place) {
  const slot = play.round.slots[place];
  const other = slot?.readings.find((reading) => reading !== slot.value);
  if (other === undefined) return show(say("pickAce"));
  play.round.playAs(place, other);
  changed();
  choice = { place };
  prompt();
}

/** @param {number} moves */
function undo(moves) {
  for (let count = 0; count < moves; count++) play.round.undo();
  changed();
  showRound();
}

function hint() {
  const { round, puzzle } = play;
  if (round.won) return showRound();
  const fresh = round.hint({ found: ranks() });
  const next = fresh.step ? fresh : round.hint();
  if (!next.step) return show(puzzle.solvable ? say("stuck", puzzle.target) : say("noSolution"), "bad");
  // Turns any ace to the value that the step needs.
  for (const [place, value] of /** @type {const} */ ([
    [next.leftIndex ?? 0, next.step.left],
    [next.rightIndex ?? 0, next.step.right],
  ]))
    if (value && round.slots[place]?.value !== value) round.playAs(place, value);
  changed();
  advice = { hint: next, text: say(next === fresh ? "try" : "tryFound", next.step.text) };
  prompt();
}

function submit() {
  if (answer.value.trim() === "") return;
  const verdict = judge(answer.value, play.round.slots, check);
  if (!verdict.correct) return show(capital(verdict.message), "bad");
  while (play.round.undo());
  win(verdict);
  answer.value = "";
  // Puts a phone's keyboard away, and gives the keys back to the game.
  answer.blur();
}

async function share() {
  try {
    await navigator.clipboard.writeText(location.href);
    show(say("copied"));
  } catch {
    show(say("notCopied"));
  }
  byId("status").scrollIntoView({ block: "nearest" });
}

await visit();
window.onhashchange = visit;
for (const button of buttonsIn("modes")) {
  const mode = /** @type {Mode} */ (button.value);
  button.onclick = () => (mode === play.mode && mode !== "daily" ? undefined : deal(play.rules, mode));
}
for (const button of buttonsIn("operators"))
  button.onclick = () => pickOperator(/** @type {Operator} */ (button.value));
rulesMenu.onchange = () => deal(rulesMenu.value);
byId("undo").onclick = () => undo(1);
byId("restart").onclick = () => undo(play.round.moves);
byId("hint").onclick = hint;
byId("next").onclick = () => deal(play.rules);
byId("share").onclick = share;
byId("language").onclick = () => {
  language = language === "zh" ? "en" : "zh";
  save("language", language);
  open(play.rules, play.game, play.puzzle, play.mode);
};
byId("typed").onsubmit = (event) => {
  event.preventDefault();
  submit();
};

// A key presses the button that names it in aria-keyshortcuts. Any other character starts a typed answer.
let lastKey = "";
document.onpointerdown = () => (lastKey = "");
document.onkeydown = (event) => {
  if (event.key === "Escape") answer.blur();
  if (event.target === answer || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Shift") return;
  const name = event.key === "+" ? "plus" : event.key.toLowerCase();
  const button = [...document.querySelectorAll("button")].find((each) => {
    return !each.hidden && each.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(name);
  });
  const before = lastKey;
  lastKey = "";
  if (button && (name !== "-" || (choice.place ?? choice.result) !== undefined)) {
    event.preventDefault();
    button.click();
    lastKey = event.key;
  } else if (/^\S$/u.test(event.key)) {
    // The key before this one turns out to have begun an answer, as in "-12" or "sqrt".
    if (/^(-.|sq)$/.test(before + event.key)) {
      answer.value += before;
      choice = {};
      prompt();
    }
    answer.focus();
  }
};
