// Draws the puzzle and the round.
/** @import { Slot } from "make24" */
/** @import { Play } from "./page.js" */
/** @import { Phrase } from "./words.js" */
import { today } from "./saved.js";
import { isMerged } from "./typed.js";
import { choose, language, PRESETS, say } from "./words.js";

const CARD_KEYS = "ASDFCV";

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const buttonsIn = (/** @type {string} */ id) => [...byId(id).querySelectorAll("button")];

/** @param {string} tag @param {string} text */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
/** @param {HTMLElement} button @param {boolean} down */
const press = (button, down) => button.setAttribute("aria-pressed", `${down}`);
/** @param {string} value */
const pretty = (value) => value.replace("-", "−");
/** An ace says so, since as 11 it would look like a jack. @param {Slot} slot */
export const nameOf = ({ value, readings }) => (readings.length > 1 ? say("aceAs", value) : pretty(value));
/** A join has a word on its button, and no sign. @param {string} text */
export const withJoins = (text) => text.replace(/\s*(\|\||‖)\s*/g, say("joinedTo"));
/** The package's message, which is in ASCII, as a sentence in the signs that the buttons have. A fraction
 * that stands alone after a word is a value, and keeps its stroke. @param {string} message */
export const sentence = (message) =>
  withJoins(message)
    .replaceAll("sqrt", "√")
    .replaceAll("*", "×")
    .replace(/-(?![a-z])/g, "−")
    .replace(/( −?\d+\/\d+(?![\d+−×/^!]))|\//g, (_, fraction) => fraction ?? "÷")
    .replace(/^./, (first) => first.toUpperCase());

/** The ranks of the solutions that the player has found. @param {Play} play */
export const ranksFound = ({ keys, found }) =>
  keys.flatMap((key, index) => (found.has(key) ? [index + 1] : []));
/** Null where the game does not know all the solutions. @param {Play} play */
export const waysLeft = (play) =>
  play.puzzle.solutionCount && play.puzzle.solutionCount - ranksFound(play).length;

/** Draws what changes only with the puzzle or the language.
 * @param {Play} play @param {(place: number) => void} pickCard */
export function drawPuzzle({ rules, game, puzzle, mode, day, nearest }, pickCard) {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main *"))) {
    const { text, label } = /** @type {Record<string, Phrase>} */ (node.dataset);
    if (text) node.textContent = say(text);
    if (label) node.setAttribute("aria-label", say(label));
  }
  byId("answer").setAttribute("placeholder", say("answer"));
  document.title = byId("goal").textContent = say("goal", puzzle.target);
  byId("rules").replaceChildren(
    ...Object.entries(PRESETS).map(([key, [name]]) => new Option(choose(name), key, false, key === rules)),
  );
  byId("about").textContent = choose(PRESETS[rules]?.[1]);
  const rating = puzzle.level && puzzle.level !== mode && say(puzzle.level);
  byId("title").textContent = [say(mode), day, rating].filter(Boolean).join(" · ");

  // Only the classic rules have a table, which knows the levels and every solution.
  const rated = rules === "classic";
  byId("reveal").children[0]?.replaceChildren(say(rated ? "allSolutions" : "oneSolution"));
  for (const button of buttonsIn("modes")) {
    button.hidden = button.value !== "daily" && (button.value === "random") === rated;
    press(button, button.value === mode && (mode !== "daily" || day === today()));
  }
  const { operators, factorial, roots, join, ace } = game.rules;
  /** @type {Record<string, boolean>} */
  const extras = {
    "!": factorial !== "no",
    sqrt: roots === "yes",
    "||": join === "yes",
    ace: ace !== "1",
    declare: nearest !== null,
  };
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

/** @param {Play} play */
function drawSolutions(play) {
  const { game, puzzle, found, nearest } = play;
  const ranks = ranksFound(play);
  const ways = puzzle.solvable || !nearest ? puzzle.solutions : [nearest.solution];
  const items = ways.map((way, index) => {
    const item = element("li", game.reprint(way, { notation: "unicode" }));
    if (ranks.includes(index + 1)) item.append(" ", element("mark", say("found")));
    // A line may break between two steps, but not inside one.
    const steps = game.steps(way, { notation: "unicode" });
    const equations = steps.map((step) => step.equation.replaceAll(" ", "\u00a0"));
    item.append(element("small", equations.join(",\u2002")));
    return item;
  });
  if (!puzzle.solvable)
    items.unshift(element("p", nearest ? say("nearest", nearest.value) : say("noSolution")));
  byId("solutions").replaceChildren(...items);
  const solved = found.size > 0 ? say("solved") : "";
  byId("progress").textContent = puzzle.solutionCount ? say("progress", ranks.length, ways.length) : solved;
}

/** @param {Play} play @param {string} message @param {"" | "good" | "bad"} mood */
export function drawRound(play, message, mood) {
  const { round, choice, advice } = play;
  const { slots } = round;
  const hint = advice?.hint;
  buttonsIn("cards").forEach((button, place) => {
    const slot = slots[place];
    const [value, made] = [pretty(slot?.value ?? ""), slot && isMerged(slot) ? slot.expression : ""];
    const isAce = (slot?.readings.length ?? 0) > 1;
    button.replaceChildren(element("b", value), element("small", isAce ? "A" : made));
    button.disabled = !slot;
    button.style.setProperty("--length", `${value.length || 1}`);
    button.classList.toggle("ace", isAce);
    button.classList.toggle("negative", value.startsWith("−"));
    button.classList.toggle("hinted", hint?.leftIndex === place || hint?.rightIndex === place);
    button.setAttribute("aria-label", made ? say("made", value, made) : slot ? nameOf(slot) : say("empty"));
    press(button, choice.place === place);
  });
  for (const button of buttonsIn("operators")) {
    button.classList.toggle("hinted", hint?.step?.operator === button.value);
    press(button, choice.operator === button.value);
  }
  // Not `disabled`, which would drop the keyboard's focus.
  for (const id of ["undo", "restart"]) byId(id).setAttribute("aria-disabled", `${round.moves === 0}`);
  const another = round.won && round.moves > 0 && waysLeft(play);
  byId("restart").textContent = say(another ? "another" : "restart");
  byId("actions").dataset.lead = another ? "restart" : "next";
  drawSolutions(play);
  byId("status").textContent = [advice?.text, message].filter(Boolean).join(" ");
  byId("board").dataset.mood = mood;
}
