package make24;

import static make24.Calls.each;
import static make24.Calls.size;
import static make24.Calls.text;
import static make24.Native.C;

import com.sun.jna.Pointer;
import java.util.List;

/**
 * One puzzle, played a step at a time. {@link Game#round} makes one. Each card starts in a slot of its own: in the
 * order of a dealt puzzle's {@link Puzzle#fall}, else of {@link Puzzle#hand}. A forbidden move changes nothing, and
 * throws OUTSIDE_RULES with a message for the player.
 */
public final class Round implements AutoCloseable {
  private final Handle handle;
  private final Notation notation;
  private final String language;

  Round(Pointer round, Notation notation, String language) {
    handle = new Handle("round", round, C::make24_round_free);
    this.notation = notation;
    this.language = text(language);
  }

  /** They keep their places, and a merge leaves one null. */
  public List<Slot> getSlots() {
    return handle.use(round -> each(C.make24_round_slot_count(round),
        slot -> C.make24_round_value(round, slot) == null ? null : new Slot(round, slot, notation)));
  }

  public int getMoves() { return handle.use(C::make24_round_moves).intValue(); }

  /** The winning expression in ASCII, which {@link Game#check} gives a rank. Null until the round is won. */
  public String getSolution() { return handle.use(C::make24_round_solution); }

  public boolean isWon() { return getSolution() != null; }

  public boolean isStuck() { return !hint().solvable; }

  /** Works out `left sign right`, given as slots, into the right slot. The sign is one of + - * / ^, or || to join. */
  public Step merge(int left, String sign, int right) {
    Pointer steps = handle.make((round, made, error) ->
        C.make24_round_move(round, size(left), text(sign), size(right), language, notation.ordinal(), made, error));
    return Step.takeAll(steps).get(0);
  }

  /** "!" or "sqrt", in place. */
  public Step apply(String sign, int slot) { return merge(slot, sign, slot); }

  /** Plays an ace as one of its slot's readings. That is not a move. */
  public void playAs(int slot, int reading) {
    handle.call((round, error) -> C.make24_round_play_as(round, size(slot), reading, error));
  }

  /** False if there is no move to take back. */
  public boolean undo() { return handle.use(C::make24_round_undo) != 0; }

  /** A step towards the easiest solution that is still open, and whose rank is not among those found. */
  public Hint hint(int... found) {
    return Hint.take(handle.make((round, made, error) ->
        C.make24_round_hint(round, found, size(found.length), notation.ordinal(), made, error)));
  }

  /** The whole number closest to the target that can still be reached without undoing. Null if none can. */
  public Nearest nearest() { return Nearest.take(handle.make(C::make24_round_nearest)); }

  /** Makes the step of a hint that this round has just given, with its aces played as it needs. */
  public Step follow(Hint hint) {
    if (hint.step == null) throw new Make24Exception(Make24Exception.BAD_INPUT, "the hint has no step");
    readAs(hint.leftIndex, hint.step.left);
    readAs(hint.rightIndex, hint.step.right);
    return merge(hint.leftIndex, hint.step.operator, hint.rightIndex);
  }

  @Override
  public void close() { handle.close(); }

  private void readAs(int slot, String value) {
    if (value == null || value.equals(handle.use(round -> C.make24_round_value(round, size(slot))))) return;
    try {
      playAs(slot, Integer.parseInt(value));
    } catch (NumberFormatException notACard) {
      throw new Make24Exception(Make24Exception.BAD_INPUT, "the hint is for another position");
    }
  }
}
