package make24;

import static make24.Calls.known;
import static make24.Native.C;

import com.sun.jna.Pointer;

/** Whether the target can still be reached, and by which step. */
public final class Hint {
  public final boolean solvable;
  /** Null when unsolvable, and when the target is already there. */
  public final Step step;
  /** Of the step's operands among the values or slots, from 0. Null without a step. */
  public final Integer leftIndex, rightIndex;

  private Hint(Pointer hint) {
    Pointer next = C.make24_hint_step(hint);
    solvable = C.make24_hint_solvable(hint) != 0;
    step = next == null ? null : new Step(next);
    leftIndex = known(C.make24_hint_left_index(hint));
    rightIndex = known(C.make24_hint_right_index(hint));
  }

  static Hint take(Pointer hint) { return Calls.take(hint, Hint::new, C::make24_hint_free); }
}
