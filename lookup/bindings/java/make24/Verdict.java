package make24;

import static make24.Calls.known;
import static make24.Calls.words;
import static make24.Native.C;

import com.sun.jna.Pointer;
import java.util.Arrays;

/** What a player's answer is worth. Whatever does not apply is null. */
public final class Verdict {
  public final boolean correct;
  /** Such as "correct" or "wrong_cards"; make24.h lists them. */
  public final String reason;
  /** What exactly is wrong, such as "card_missing". */
  public final String detail;
  /** The numbers that the detail concerns. It may be empty. */
  public final long[] cards;
  /** For the player; its wording may change. */
  public final String message;
  /** Which of the puzzle's solutions a right answer is, from 1. */
  public final Integer rank;
  /** Of a right answer: opaque text, equal just for answers that are one solution. Save this, and not the rank. */
  public final String solutionKey;
  /** Exact, such as "23" or "-1/3". There is no distance from the target if the answer breaks a rule. */
  public final String value, distance;
  /** The character (code point) where the text stops making sense, from 1. */
  public final Integer position;

  private Verdict(Pointer verdict) {
    correct = C.make24_verdict_correct(verdict) != 0;
    reason = C.make24_verdict_reason(verdict);
    detail = C.make24_verdict_detail(verdict);
    cards = Arrays.stream(words(C.make24_verdict_cards(verdict))).mapToLong(Long::parseLong).toArray();
    message = C.make24_verdict_message(verdict);
    rank = known(C.make24_verdict_rank(verdict));
    solutionKey = C.make24_verdict_solution_key(verdict);
    value = C.make24_verdict_value(verdict);
    distance = C.make24_verdict_distance(verdict);
    position = known(C.make24_verdict_position(verdict));
  }

  static Verdict take(Pointer verdict) { return Calls.take(verdict, Verdict::new, C::make24_verdict_free); }
}
