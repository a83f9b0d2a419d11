// Turns taps and keys into the moves of a round. The package does all the arithmetic and judging.
/** @import { Action, Dealer, Game, Hint, Level, Nearest, Operator, Puzzle, Round, Verdict } from "make24" */
import { listenToKeys } from "./keys.js";
import { addressOf, linkOf, load, save, today } from "./saved.js";
import { judge } from "./typed.js";
import {
  buttonsIn, byId, drawPuzzle, drawRound, nameOf, ranksFound, sentence, waysLeft, withJoins,
} from "./view.js";
import { language, PRESETS, say, switchLanguage } from "./words.js";

// By its path, since Safari has no import maps before 16.4.
const PACKAGE = "./node_modules/make24/index.js";
const make24 = /** @type {typeof import("make24")} */ (await import(PACKAGE));
const { Make24Error, Table } = make24;

/** @typedef {Level | "random" | "daily" | "shared"} Mode */
/** @typedef {{ rules: string, game: Game, puzzle: Puzzle, mode: Mode, day?: string }} Deal */
/**
 * @typedef {object} Progress
 * @property {Round} round
 * @property {string[]} keys Of the puzzle's solutions, in their order.
 * @property {Set<string>} found The keys of the player's solutions.
 * @property {Nearest | null} nearest The best that is possible, in a game where a near miss counts.
 * @property {{ place?: number, operator?: Operator, result?: number }} choice The move being put together. A
 *   sign with no card picked goes on from `result`, the last move's place.
 * @property {{ hint: Hint, text: string }} [advice] A hint stays until the cards change.
 */
/** @typedef {Deal & Progress} Play */
/** @typedef {{ history?: Action[], found?: string[] }} Saved */

const answer = /** @type {HTMLInputElement} */ (byId("answer"));
const rulesMenu = /** @type {HTMLSelectElement} */ (byId("rules"));
const reveal = /** @type {HTMLDetailsElement} */ (byId("reveal"));

/** @type {Record<string, Game>} */
const games = {};
/** One for each choice of rules and level, so that no hand comes twice. @type {Record<string, Dealer>} */
const dealers = {};
/** What "New hand" deals from a table. @type {Level} */
let level = "easy";
/** @type {Play} */
let play;

/** @param {{ rules: string, puzzle: Puzzle }} deal */
const address = ({ rules, puzzle }) => addressOf({ rules, ...puzzle });
/** @param {{ rules: string, puzzle: Puzzle }} deal @returns {Saved} */
const savedOf = (deal) => load(address(deal), {});
/** How many hands the browser's Back button leads through. @returns {number} */
const depth = () => history.state?.depth ?? 0;
/** @param {string} text */
const check = (text) => play.game.check(play.puzzle, text, { language });

// Saying how it stands

/** Every move ends here. @param {string} message @param {"" | "good" | "bad"} mood */
const show = (message, mood = "") => drawRound(play, message, mood);

function showRound() {
  const { round, puzzle } = play;
  const values = round.slots.flatMap((slot) => (slot ? [nameOf(slot)] : [])).join(say("comma"));
  if (round.won) showWin("won");
  else show(round.moves === 0 ? say("start", puzzle.target, values) : say("remaining", values));
}

/** @param {"won" | "repeated"} how */
function showWin(how) {
  const left = waysLeft(play);
  const next = left === 0 ? "allFound" : play.round.moves > 0 ? "pressAnother" : "findAnother";
  show(say(how, play.puzzle.target, left === null ? "" : say(next)).trim(), "good");
}

/** @param {Verdict} verdict A wrong one. It may be a near miss. */
function showMiss({ value, distance, message }) {
  const { nearest, puzzle } = play;
  if (!nearest || distance === null) return show(sentence(message), "bad");
  const isBest = Number(distance) === nearest.distance;
  const best = isBest ? say("closest") : say("best", nearest.value);
  show(say("missed", value, distance, puzzle.target, best), isBest ? "good" : "");
}

function prompt() {
  if (play.choice.place === undefined) return play.advice ? show("") : showRound();
  show(say(play.choice.operator ? "pickSecond" : "pickSign"));
}

// Choosing a puzzle

/** The classic table is built in. Other rules need none. @param {string} rules */
async function gameOf(rules) {
  if (!Object.hasOwn(PRESETS, rules)) throw new Make24Error("bad_input", `there are no rules ${rules}`);
  return (games[rules] ??= await (rules === "classic" ? Table.classic() : make24.Game.fromPreset(rules)));
}

/** Goes on from these moves, by default from where the player left the puzzle.
 * @param {Deal} deal @param {Action[]} [moves] */
function open({ rules, game, puzzle, mode, day }, moves = savedOf({ rules, puzzle }).history) {
  const keys = puzzle.solutions.map((solution) => game.check(puzzle, solution).solutionKey ?? "");
  play = {
    ...{ rules, game, puzzle, mode, day, keys, found: new Set(), choice: {} },
    // The cards stay in the order of the address, so that saved moves fit them.
    round: game.round(puzzle.hand, { target: puzzle.target, language, notation: "unicode", history: moves }),
    nearest: rules === "countdown" ? game.nearest(puzzle) : null,
  };
  mergeFound();
  if (mode === "easy" || mode === "medium" || mode === "hard") level = mode;
  save("last", { address: address(play), mode, day });
  drawPuzzle(play, pickCard);
  showRound();
}

/** Puts the puzzle in the address. @param {boolean} isStep Whether Back then leads to the one before. */
function record(isStep) {
  const { mode, day } = play;
  if (isStep && address(play) !== location.hash)
    history.pushState({ mode, day, depth: depth() + 1 }, "", address(play));
  else history.replaceState({ mode, day, depth: depth() }, "", address(play));
}

/** With no table, the package solves every hand to find it. That can take seconds, so it is saved.
 * @param {string} rules @param {Game} game @param {string} day */
async function dailyPuzzle(rules, game, day) {
  if (game instanceof Table) return game.deal({ day });
  const kept = load(`daily ${rules}`, { day: "", hand: [0], target: 0 });
  if (kept.day === day) return game.lookup(kept.hand, { target: kept.target });
  byId("status").textContent = say("dealing");
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const puzzle = game.deal({ day });
  save(`daily ${rules}`, { day, hand: puzzle.hand, target: puzzle.target });
  return puzzle;
}

/** @param {string} rules @param {Mode} [wanted] By default, whatever "New hand" deals. */
async function deal(rules, wanted, isStep = true) {
  const game = await gameOf(rules);
  const options = game instanceof Table ? { level: /** @type {Level} */ (wanted ?? level) } : {};
  const mode = wanted ?? options.level ?? "random";
  answer.value = "";
  reveal.open = false;
  if (mode === "daily") {
    const day = today();
    open({ rules, game, puzzle: await dailyPuzzle(rules, game, day), mode, day });
  } else {
    // A hand that was played before comes only when few others are left, and then with no moves made.
    const dealer = (dealers[`${rules} ${mode}`] ??= game.dealer(options));
    let puzzle = dealer.deal();
    for (let tries = 0; tries < 100 && savedOf({ rules, puzzle }).history; tries++) puzzle = dealer.deal();
    open({ rules, game, puzzle, mode }, []);
    if (savedOf(play).history) changed();
  }
  record(isStep);
}

/** Opens the hand in the address, else the one played last, else a new one. */
async function visit() {
  /** @type {{ address?: string, mode?: Mode, day?: string }} */
  const last = load("last", {});
  const wanted = location.hash || last.address;
  if (!wanted) return deal("classic", undefined, false);
  if (play && wanted === address(play)) return;
  /** @type {typeof last} */
  const { mode = "shared", day } = history.state ?? (wanted === last.address ? last : {});
  try {
    const { rules, hand, target } = linkOf(wanted);
    if (!location.hash && mode === "daily") return await deal(rules, mode, false);
    const game = await gameOf(rules);
    if (`${hand.length}` !== game.rules.cards) throw new Make24Error("outside_rules", "another size of hand");
    reveal.open = false;
    const puzzle = game.lookup(hand, { target });
    open({ rules, game, puzzle, mode, day: mode === "daily" ? day : undefined });
    record(false);
  } catch (error) {
    if (!(error instanceof Make24Error)) throw error;
    await deal("classic", undefined, false);
    show(say("badLink"), "bad");
  }
}

/** Gives a way back to this hand and these moves. */
function remember() {
  const [before, moves, depthBefore, typed] = [play, play.round.history, depth(), answer.value];
  return () => {
    open(before, moves);
    if (savedOf(play).history) changed();
    answer.value = typed;
    if (depth() > depthBefore) history.go(depthBefore - depth());
  };
}

// Playing

/** Takes in what is saved as found, perhaps by another tab. A rank stands for the key of its solution. */
function mergeFound() {
  for (const key of savedOf(play).found ?? []) play.found.add(play.keys[Number(key) - 1] ?? key);
}

/** Follows every change to the cards or to what is found. */
function changed() {
  play.choice = {};
  play.advice = undefined;
  mergeFound();
  save(address(play), { history: play.round.history, found: [...play.found] });
}

/** @param {Verdict} verdict A right one. */
function win({ solutionKey, value, message }) {
  const repeated = play.found.has(`${solutionKey}`);
  play.found.add(`${solutionKey}`);
  changed();
  // With no value, the player has rightly said that there is no solution.
  if (value === null) show(sentence(message), "good");
  else showWin(repeated ? "repeated" : "won");
}

/** The next tap starts a new move. @param {string} message */
function refuse(message) {
  play.choice = {};
  show(message, "bad");
}

/** @param {number} left @param {Operator} operator @param {number} right */
function move(left, operator, right) {
  const { round } = play;
  let step;
  try {
    step = round.merge(left, operator, right);
  } catch (error) {
    if (!(error instanceof Make24Error)) throw error;
    return refuse(sentence(error.message));
  }
  if (round.solution !== null) return win(check(round.solution));
  changed();
  play.choice = { result: right };
  const [last, another] = round.slots.filter((slot) => slot !== null);
  if (last && !another && round.stuck) showMiss(check(last.expression));
  else show(withJoins(step.equation));
}

/** @param {number} place */
function pickCard(place) {
  const { place: from, operator } = play.choice;
  if (play.round.won) return showRound();
  if (from !== undefined && from !== place && operator) return move(from, operator, place);
  play.choice = from === place ? {} : { place };
  prompt();
}

/** @param {Operator | "ace" | "declare"} operator */
function pickOperator(operator) {
  const { choice } = play;
  if (play.round.won) return showRound();
  if (operator === "declare") return declare();
  const place = (choice.place ??= choice.result);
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
  if (other === undefined) return refuse(say("pickAce"));
  play.round.playAs(place, other);
  changed();
  play.choice = { place };
  prompt();
}

/** Stands on the picked card, or else on the one closest to the target. */
function declare() {
  const { round, choice } = play;
  const slots = choice.place === undefined ? round.slots : [round.slots[choice.place]];
  const verdicts = slots.flatMap((slot) => (slot ? [check(slot.expression)] : []));
  play.choice = {};
  showMiss(verdicts.reduce((best, next) => (Number(next.distance) < Number(best.distance) ? next : best)));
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
  const fresh = round.hint({ found: puzzle.solutionCount ? ranksFound(play) : [] });
  const next = fresh.step ? fresh : round.hint();
  if (!next.step) {
    const within = play.nearest && round.nearest();
    const reach = within ? say("withinReach", within.value) : "";
    const why = puzzle.solvable ? say("stuck", puzzle.target) : say("noSolution");
    return show(`${why} ${reach}`.trim(), "bad");
  }
  // Turns any ace to the value that the step needs.
  for (const [place, value] of /** @type {const} */ ([
    [next.leftIndex ?? 0, next.step.left],
    [next.rightIndex ?? 0, next.step.right],
  ]))
    if (value && round.slots[place]?.value !== value) round.playAs(place, value);
  changed();
  play.advice = { hint: next, text: say(next === fresh ? "try" : "tryFound", withJoins(next.step.text)) };
  prompt();
}

function submit() {
  if (answer.value.trim() === "") return;
  const verdict = judge(answer.value, play.round.slots, check);
  if (!verdict.correct) return showMiss(verdict);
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
window.onstorage = () => {
  const known = play.found.size;
  mergeFound();
  if (play.found.size > known) prompt();
};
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
  switchLanguage();
  open(play, play.round.history);
};
byId("typed").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
listenToKeys(answer, { remember, hasAce: () => play.puzzle.hand.some((card) => Math.abs(card) === 1) });
