package make24;

import static make24.Calls.each;
import static make24.Calls.known;
import static make24.Native.C;

import com.sun.jna.Pointer;
import java.math.BigInteger;
import java.util.List;
import make24.Native.Size;

/** A hand and a target. A figure is null where the game does not know it, or the puzzle is unsolvable. */
public final class Puzzle {
  /** Ascending, unless the rules fix the order. */
  public final int[] hand;
  public final int target;
  public final boolean solvable;
  /** Those that the table keeps, easiest first. With no table, one with the fewest cards. */
  public final List<String> solutions;
  public final Integer solutionCount, fewestCards, difficulty;
  public final Boolean needsFractions;
  /** The signs that it cannot be solved without, such as "-/". */
  public final String neededOperators;
  /** "easy", "medium" or "hard". */
  public final String level;
  /** The ways to draw the hand from the deck. */
  public final BigInteger deals;
  /** The cards of a dealt puzzle as they fall, shuffled. Null for any other puzzle. */
  public final List<Card> fall;
  /** Its place in a pack, from 1. Null for any other puzzle. */
  public final Integer number;

  private Puzzle(Pointer puzzle) {
    Size count = C.make24_puzzle_card_count(puzzle);
    hand = C.make24_puzzle_cards(puzzle).getIntArray(0, count.intValue());
    target = C.make24_puzzle_target(puzzle);
    number = known(C.make24_puzzle_number(puzzle));
    solvable = C.make24_puzzle_solvable(puzzle) != 0;
    solutions = each(C.make24_puzzle_stored_count(puzzle), index -> C.make24_puzzle_solution(puzzle, index));
    solutionCount = known(C.make24_puzzle_solution_count(puzzle));
    fewestCards = known(C.make24_puzzle_fewest_cards(puzzle));
    difficulty = known(C.make24_puzzle_difficulty(puzzle));
    Integer fractions = known(C.make24_puzzle_needs_fractions(puzzle));
    needsFractions = fractions == null ? null : fractions != 0;
    neededOperators = C.make24_puzzle_needed_operators(puzzle);
    level = C.make24_puzzle_level(puzzle);
    deals = new BigInteger(C.make24_puzzle_deals(puzzle));
    Pointer values = C.make24_puzzle_fall(puzzle);
    fall = values == null ? null : each(count, index -> new Card(values.getInt(Integer.BYTES * index.longValue()),
        C.make24_puzzle_fall_rank(puzzle, index), C.make24_puzzle_fall_suit(puzzle, index)));
  }

  int[] asSeen() { return fall == null ? hand : fall.stream().mapToInt(card -> card.value).toArray(); }

  static Puzzle take(Pointer puzzle) { return Calls.take(puzzle, Puzzle::new, C::make24_puzzle_free); }

  static List<Puzzle> takeAll(Pointer puzzles) {
    return Calls.take(puzzles, it -> each(C.make24_puzzles_count(it), at -> new Puzzle(C.make24_puzzles_at(it, at))),
        C::make24_puzzles_free);
  }
}
