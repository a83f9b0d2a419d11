// The dealers and rounds that live in a module's memory.
//
// Garbage collection cannot free them: finalizers never run inside a busy loop, and Hermes has none. So only
// those used last are kept. Any other is freed, and its owner makes it again if it is ever used again.
import type { Runtime } from "./runtime.js";

const MOST_HANDLES = 1024;
/** Once handles have added this much memory, any that adds more halves the number kept, for good. */
const AMPLE_BYTES = 32 * 2 ** 20;

/** Makes a handle of type `make24_KIND`, in the state that its owner has reached. */
export interface Recipe {
  kind: "dealer" | "round";
  make(): number;
}

export class Handles {
  readonly #runtime: Runtime;
  /** The one used longest ago comes first. */
  readonly #kept = new Map<Recipe, number>();
  #most = MOST_HANDLES;
  #addedBytes = 0;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** The handle is good until the next call for another recipe. */
  get(recipe: Recipe): number {
    const size = this.#runtime.size;
    const handle = this.#kept.get(recipe) ?? recipe.make();
    this.#kept.delete(recipe);
    this.#addedBytes += this.#runtime.size - size;
    if (this.#runtime.size > size && this.#addedBytes > AMPLE_BYTES)
      this.#most = Math.max(2, Math.ceil(this.#kept.size / 2));
    if (this.#kept.size >= this.#most)
      for (const old of [...this.#kept.keys()].slice(0, Math.ceil(this.#kept.size / 2))) this.free(old);
    this.#kept.set(recipe, handle);
    return handle;
  }

  free(recipe: Recipe): void {
    const handle = this.#kept.get(recipe);
    this.#kept.delete(recipe);
    if (handle !== undefined && !this.#runtime.closed) this.#runtime.get(`${recipe.kind}_free`, handle);
  }
}
