// A key presses the button that names it in aria-keyshortcuts. Any other character starts a typed answer.

/** How an answer may start with keys of buttons: "cannot", "unsolvable", "no solution", "sqrt", "-12". */
const OPENING = /(cann?[o'’]|unso|no|sq|-.)$/i;
/** The same in a hand with an ace: "A*Q". */
const ACE_OPENING = /-?a(([-+*x/^!]+a?)+.|[^a-z\d(])$/i;
/** Any other word, if its letters come within WORD_MS. A card's letter starts an expression instead. */
const WORD = /[a-z]+[b-il-psu-z]$/i;
const WORD_MS = 1500;

/** Keys act at once. When a later one shows that they began an answer, what they did is taken back.
 * @param {HTMLInputElement} answer
 * @param {{ hasAce(): boolean, remember(): () => void }} game `remember` gives a way back to the present. */
export function listenToKeys(answer, game) {
  /** @type {{ key: string, time: number, takeBack: () => void }[]} */
  let pressed = [];
  document.onpointerdown = () => (pressed = []);
  // A clicked button would keep the focus, and a later Enter would press it again.
  document.onclick = ({ detail, target }) => {
    if (detail > 0) /** @type {Element} */ (target).closest("button")?.blur();
  };

  document.onkeydown = (event) => {
    const { key, timeStamp: time } = event;
    if (key === "Escape") answer.blur();
    if (event.target === answer || event.ctrlKey || event.metaKey || event.altKey) return;
    // A space in "A * Q" must not press the button or open the menu that has the focus.
    if (key === " " && pressed.length > 0) event.preventDefault();
    if (key === "Shift" || key === " ") return;
    const name = key === "+" ? "plus" : key.toLowerCase();
    const button = [...document.querySelectorAll("button")].find((each) => {
      return !each.hidden && each.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(name);
    });
    if (button) {
      event.preventDefault();
      pressed = key.length === 1 ? [...pressed.slice(-20), { key, time, takeBack: game.remember() }] : [];
      button.click();
      return;
    }
    if (/^\S$/u.test(key)) {
      const text = pressed.map((press) => press.key).join("") + key;
      const recent = pressed.map((press) => (time - press.time < WORD_MS ? press.key : " ")).join("") + key;
      const opening = (game.hasAce() && ACE_OPENING.exec(text)) || OPENING.exec(text) || WORD.exec(recent);
      if (opening) {
        pressed[opening.index]?.takeBack();
        answer.value += opening[0].slice(0, -1);
      }
      answer.focus();
    }
    pressed = [];
  };
}
