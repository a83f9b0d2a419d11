package make24;

import static make24.Calls.words;
import static make24.Native.C;

import com.sun.jna.Pointer;
import java.util.Arrays;
import java.util.List;
import make24.Native.Size;

/** What lies in one place of a round. */
public final class Slot {
  /** Exact, such as "8" or "-1/3". */
  public final String value;
  /** How it was made, in the round's notation. */
  public final String expression;
  /** What it may be played as: its value, or several for an ace that no step has used yet. */
  public final List<String> readings;

  Slot(Pointer round, Size slot, Notation notation) {
    value = C.make24_round_value(round, slot);
    expression = C.make24_round_expression(round, slot, notation.ordinal());
    readings = Arrays.asList(words(C.make24_round_readings(round, slot)));
  }
}
