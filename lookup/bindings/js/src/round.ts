import * as argument from "./arguments.js";
import type { Handles, Recipe } from "./handles.js";
import { readHint, readNearest, readSlots, readSteps } from "./read.js";
import type { Runtime } from "./runtime.js";
import type { Action, FoundOption, Hint, Nearest, Operator, RoundOptions, Slot, Step } from "./types.js";

/**
 * One puzzle, played a step at a time. Each card starts in a slot of its own: in the order of a dealt
 * puzzle's `fall`, else of `Puzzle.hand`. A move that the rules forbid changes nothing, and throws
 * `outside_rules` with a message for the player.
 */
export class Round {
  readonly #runtime: Runtime;
  readonly #handles: Handles;
  readonly #recipe: Recipe;
  readonly #language: string;
  readonly #notation: number;
  readonly #history: Action[] = [];

  /** @internal */
  constructor(c: Runtime, handles: Handles, start: () => number, options: RoundOptions) {
    const make = (): number => {
      const round = start();
      for (const action of this.#history) this.#perform(round, action);
      return round;
    };
    this.#runtime = c;
    this.#handles = handles;
    this.#recipe = { kind: "round", make };
    this.#language = argument.language(options.language);
    this.#notation = argument.notation(options.notation);
    handles.get(this.#recipe);
    for (const action of argument.array("history", options.history ?? [], "an array"))
      this.#act(argument.array("an action", action, "an array") as Action);
  }

  /** They keep their places, and a merge leaves one empty. */
  get slots(): (Slot | null)[] {
    return readSlots(this.#runtime, this.#handle, this.#notation);
  }

  /** How many moves have been made and not undone. */
  get moves(): number {
    return this.#runtime.get("round_moves", this.#handle);
  }

  /** The winning expression in ASCII, which `game.check` gives a rank. Null until the round is won. */
  get solution(): string | null {
    return this.#runtime.text("round_solution", this.#handle);
  }

  get won(): boolean {
    return this.solution !== null;
  }

  /** Whether the target can no longer be reached without undoing. */
  get stuck(): boolean {
    return !this.hint().solvable;
  }

  /** All that has been done, fit for JSON. `game.round` takes it back. */
  get history(): Action[] {
    return this.#history.map((action) => [...action]);
  }

  /** Works out `left operator right`, given as slots. The result takes the right slot. */
  merge(left: number, operator: Operator, right: number): Step {
    return this.#act(["move", left, operator, right]) as Step;
  }

  /** A factorial or a root, in place. */
  apply(operator: "!" | "sqrt", slot: number): Step {
    return this.merge(slot, operator, slot);
  }

  /** Plays an ace as one of its slot's `readings`. That is not a move. */
  playAs(slot: number, reading: number | string): void {
    this.#act(["playAs", slot, typeof reading === "string" ? Number(reading) : reading]);
  }

  /** Takes back the last move. False if there is none. */
  undo(): boolean {
    if (this.moves === 0) return false;
    this.#act(["undo"]);
    return true;
  }

  /** A step towards the easiest solution that is still open. Its indexes are slots. */
  hint(options: FoundOption = {}): Hint {
    const found = argument.ranks(argument.options(options, ["found"]).found);
    const c = this.#runtime;
    return c.consume("hint", c.make("round_hint", this.#handle, ...found, this.#notation), readHint);
  }

  /** The whole number closest to the target that can still be reached without undoing. Null if none can. */
  nearest(): Nearest | null {
    const c = this.#runtime;
    return c.consume("nearest", c.make("round_nearest", this.#handle), readNearest);
  }

  /** Makes the step of a hint that this round has just given, with its aces played as it needs. */
  follow(hint: Hint): Step {
    const { step, leftIndex, rightIndex } = argument.options(hint);
    if (!step || leftIndex === null || rightIndex === null) argument.refuse("a hint's step", "there", step);
    const { slots } = this;
    if (slots[leftIndex]?.value !== step.left) this.playAs(leftIndex, step.left);
    if (step.right && slots[rightIndex]?.value !== step.right) this.playAs(rightIndex, step.right);
    return this.merge(leftIndex, step.operator, rightIndex);
  }

  get #handle(): number {
    return this.#handles.get(this.#recipe);
  }

  #act(action: Action): Step | undefined {
    const step = this.#perform(this.#handle, action);
    this.#history.push(action);
    return step;
  }

  #perform(round: number, action: Action): Step | undefined {
    const c = this.#runtime;
    const slot = (index: unknown): number => argument.natural("a slot", index);
    if (action[0] === "move") {
      const move = [slot(action[1]), argument.text("an operator", action[2]), slot(action[3])];
      const steps = c.make("round_move", round, ...move, this.#language, this.#notation);
      return c.consume("steps", steps, readSteps)[0];
    }
    if (action[0] === "playAs")
      c.call("round_play_as", round, slot(action[1]), argument.integer("a reading", action[2]));
    else if (action[0] === "undo") c.get("round_undo", round);
    else argument.refuse("an action", "move, playAs or undo", action[0]);
    return undefined;
  }
}
