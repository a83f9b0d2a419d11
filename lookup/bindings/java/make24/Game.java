package make24;

import static make24.Calls.each;
import static make24.Calls.make;
import static make24.Calls.size;
import static make24.Calls.takeText;
import static make24.Calls.text;
import static make24.Calls.withOptions;
import static make24.Calls.words;
import static make24.Native.C;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The puzzles of a {@link Table}, or of rules alone. make24.h says more of each call. The order of a hand matters
 * only under the rule `order = fixed`. A {@link Puzzle} stands for its hand and target. A language is "en" or "zh".
 */
public class Game implements AutoCloseable {
  private static final int MAX_CARDS = 9;
  final Handle handle;

  Game(Pointer game) { handle = new Handle("game", game, C::make24_table_free); }

  /** A game with no table, such as "countdown". It takes any 2 to 9 cards and any target. */
  public static Game fromPreset(String name) { return fromPreset(name, ""); }

  /** The changes are lines as in a rule file. */
  public static Game fromPreset(String name, String changes) {
    return new Game(make((made, error) -> C.make24_open_rules(text(name), text(changes), made, error)));
  }

  /** Rules that are left out are the classic game's. */
  public static Game fromRules(String rules) { return fromPreset("classic", rules); }

  public static List<String> presets() { return Arrays.asList(words(takeText(make(C::make24_list_presets)))); }

  public static String version() { return C.make24_version(); }

  /** The steps that work out an expression, in order. */
  public static List<Step> steps(String solution, Notation notation) {
    return Step.takeAll(make((made, error) -> C.make24_list_steps(text(solution), notation.ordinal(), made, error)));
  }

  public static String reprint(String solution, Notation notation) {
    return takeText(make((made, error) -> C.make24_reprint(text(solution), notation.ordinal(), made, error)));
  }

  /** As in a rule file, such as deck=1-13x4. */
  public Map<String, String> getRules() {
    Map<String, String> rules = new LinkedHashMap<>();
    handle.use(game -> each(C.make24_table_rule_count(game),
        index -> rules.put(C.make24_table_rule_key(game, index), C.make24_table_rule_value(game, index))));
    return rules;
  }

  /** The only target, else 24 if that is one of them and no card, else a failure. A dealt puzzle has its own. */
  public int getDefaultTarget() {
    IntByReference target = new IntByReference();
    handle.call((game, error) -> C.make24_default_target(game, target, error));
    return target.getValue();
  }

  /** Reads cards as people type them. {@link #lookup} tells if the rules allow them. */
  public int[] parseHand(String typed) {
    int[] cards = new int[MAX_CARDS];
    // JNA has no reference to a size_t, which is as wide as a pointer.
    Pointer count =
        handle.make((game, made, error) -> C.make24_parse_hand(game, text(typed), cards, size(MAX_CARDS), made, error));
    return Arrays.copyOf(cards, (int) Pointer.nativeValue(count));
  }

  public Puzzle lookup(Puzzle puzzle) { return lookup(puzzle.hand, puzzle.target); }

  public Puzzle lookup(int[] hand, int target) {
    return Puzzle.take(
        handle.make((game, made, error) -> C.make24_lookup(game, hand, size(hand.length), target, made, error)));
  }

  /** The same, but where the table keeps no solution, it searches for one. */
  public Puzzle solve(int[] hand, int target) {
    return Puzzle.take(
        handle.make((game, made, error) -> C.make24_solve(game, hand, size(hand.length), target, made, error)));
  }

  public Puzzle solve(Puzzle puzzle) { return solve(puzzle.hand, puzzle.target); }

  /** The nearest miss, or the target at distance 0. Null if the cards make no whole number. */
  public Nearest nearest(int[] hand, int target) {
    return Nearest.take(
        handle.make((game, made, error) -> C.make24_find_nearest(game, hand, size(hand.length), target, made, error)));
  }

  public Nearest nearest(Puzzle puzzle) { return nearest(puzzle.hand, puzzle.target); }

  /** Every whole number from first to last that the cards can make, ascending. */
  public int[] reachableTargets(int[] hand, int first, int last) {
    String targets = takeText(handle.make((game, made, error) ->
        C.make24_reachable_targets(game, hand, size(hand.length), first, last, made, error)));
    return Arrays.stream(words(targets)).mapToInt(Integer::parseInt).toArray();
  }

  public int[] reachableTargets(Puzzle puzzle, int first, int last) {
    return reachableTargets(puzzle.hand, first, last);
  }

  /** A wrong answer is a verdict that says what is wrong. */
  public Verdict check(int[] hand, String answer, int target) { return check(hand, answer, target, "en"); }

  public Verdict check(int[] hand, String answer, int target, String language) {
    return Verdict.take(handle.make((game, made, error) ->
        C.make24_check_in(game, hand, size(hand.length), target, text(answer), text(language), made, error)));
  }

  public Verdict check(Puzzle puzzle, String answer) { return check(puzzle, answer, "en"); }

  public Verdict check(Puzzle puzzle, String answer, String language) {
    return check(puzzle.hand, answer, puzzle.target, language);
  }

  /** From the values that remain, such as "8 1/3". For a whole hand, it passes over the ranks that are found. */
  public Hint hint(String values, int target, Notation notation, int... found) {
    return Hint.take(handle.make((game, made, error) -> C.make24_find_new_hint(
        game, text(values), target, found, size(found.length), notation.ordinal(), made, error)));
  }

  /** For a dealt puzzle, the indexes are those of its fall. */
  public Hint hint(Puzzle puzzle, Notation notation, int... found) {
    String values = Arrays.stream(puzzle.asSeen()).mapToObj(String::valueOf).collect(Collectors.joining(", "));
    return hint(values, puzzle.target, notation, found);
  }

  public Round round(int[] hand, int target) { return round(hand, target, Notation.ASCII, "en"); }

  public Round round(int[] hand, int target, Notation notation, String language) {
    Pointer round =
        handle.make((game, made, error) -> C.make24_round_new(game, hand, size(hand.length), target, made, error));
    return new Round(round, notation, language);
  }

  public Round round(Puzzle puzzle) { return round(puzzle, Notation.ASCII, "en"); }

  public Round round(Puzzle puzzle, Notation notation, String language) {
    int[] cards = puzzle.asSeen();
    Pointer round = handle.make((game, made, error) ->
        C.make24_round_new_in_order(game, cards, size(cards.length), puzzle.target, made, error));
    return new Round(round, notation, language);
  }

  public Dealer dealer(String seed) { return dealer(seed, Collections.emptyMap()); }

  /** The options are those of make24_deal_options_set, such as level=easy,medium or day=2030-01-01. */
  public Dealer dealer(String seed, Map<String, String> options) {
    Map<String, String> seeded = new LinkedHashMap<>(options);
    seeded.put("seed", seed);
    return new Dealer(withOptions(seeded,
        chosen -> handle.make((game, made, error) -> C.make24_dealer_new(game, chosen, made, error))));
  }

  /** At most `count` of the puzzles that match the options, up to 1,000,000. */
  public List<Puzzle> list(int count, Map<String, String> options) {
    return Puzzle.takeAll(withOptions(options,
        chosen -> handle.make((game, made, error) -> C.make24_list_puzzles(game, chosen, size(count), made, error))));
  }

  /** Its dealers and rounds work on. */
  @Override
  public void close() { handle.close(); }
}
