// Generated from make24.h by scripts/update-bindings.py.
package make24;

import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.util.Collections;

/** JNA loads make24.dll, libmake24.so or libmake24.dylib. */
interface Native extends Library {
  Native C = com.sun.jna.Native.load(
      "make24", Native.class, Collections.singletonMap(Library.OPTION_STRING_ENCODING, "UTF-8"));

  /** C's size_t. */
  final class Size extends IntegerType {
    private static final long serialVersionUID = 1;

    public Size() { this(0); }
    Size(int value) { super(com.sun.jna.Native.SIZE_T_SIZE, value, true); }
  }

  String make24_version();
  String make24_error_message(Pointer error);
  void make24_error_free(Pointer error);
  int make24_open(String path, int flags, PointerByReference table, PointerByReference error);
  int make24_open_bytes(byte[] bytes, Size size, PointerByReference table, PointerByReference error);
  int make24_open_builtin(PointerByReference table, PointerByReference error);
  int make24_open_rules(String preset, String changes, PointerByReference table, PointerByReference error);
  void make24_table_free(Pointer table);
  int make24_list_presets(PointerByReference text, PointerByReference error);
  String make24_table_digest(Pointer table);
  int make24_table_pack_size(Pointer table);
  Size make24_table_rule_count(Pointer table);
  String make24_table_rule_key(Pointer table, Size index);
  String make24_table_rule_value(Pointer table, Size index);
  int make24_only_target(Pointer table, IntByReference target, PointerByReference error);
  int make24_default_target(Pointer table, IntByReference target, PointerByReference error);
  int make24_parse_hand(Pointer table, String text, int[] cards, Size capacity, PointerByReference count, PointerByReference error);
  int make24_lookup(Pointer table, int[] cards, Size count, int target, PointerByReference puzzle, PointerByReference error);
  int make24_solve(Pointer table, int[] cards, Size count, int target, PointerByReference puzzle, PointerByReference error);
  int make24_lookup_number(Pointer table, int number, PointerByReference puzzle, PointerByReference error);
  void make24_puzzle_free(Pointer puzzle);
  Size make24_puzzle_card_count(Pointer puzzle);
  Pointer make24_puzzle_cards(Pointer puzzle);
  int make24_puzzle_target(Pointer puzzle);
  int make24_puzzle_number(Pointer puzzle);
  int make24_puzzle_solvable(Pointer puzzle);
  String make24_puzzle_deals(Pointer puzzle);
  Size make24_puzzle_stored_count(Pointer puzzle);
  String make24_puzzle_solution(Pointer puzzle, Size index);
  int make24_puzzle_solution_count(Pointer puzzle);
  int make24_puzzle_needs_fractions(Pointer puzzle);
  int make24_puzzle_fewest_cards(Pointer puzzle);
  int make24_puzzle_difficulty(Pointer puzzle);
  String make24_puzzle_level(Pointer puzzle);
  String make24_puzzle_needed_operators(Pointer puzzle);
  Pointer make24_puzzle_fall(Pointer puzzle);
  String make24_puzzle_fall_rank(Pointer puzzle, Size index);
  String make24_puzzle_fall_suit(Pointer puzzle, Size index);
  int make24_find_nearest(Pointer table, int[] cards, Size count, int target, PointerByReference nearest, PointerByReference error);
  void make24_nearest_free(Pointer nearest);
  String make24_nearest_value(Pointer nearest);
  String make24_nearest_distance(Pointer nearest);
  String make24_nearest_solution(Pointer nearest);
  int make24_reachable_targets(Pointer table, int[] cards, Size count, int first, int last, PointerByReference text, PointerByReference error);
  int make24_check(Pointer table, int[] cards, Size count, int target, String answer, PointerByReference verdict, PointerByReference error);
  int make24_check_in(Pointer table, int[] cards, Size count, int target, String answer, String language, PointerByReference verdict, PointerByReference error);
  int make24_check_puzzle(Pointer table, Pointer puzzle, String answer, String language, PointerByReference verdict, PointerByReference error);
  void make24_verdict_free(Pointer verdict);
  int make24_verdict_correct(Pointer verdict);
  String make24_verdict_reason(Pointer verdict);
  String make24_verdict_detail(Pointer verdict);
  String make24_verdict_cards(Pointer verdict);
  String make24_verdict_message(Pointer verdict);
  int make24_verdict_rank(Pointer verdict);
  String make24_verdict_solution_key(Pointer verdict);
  String make24_verdict_value(Pointer verdict);
  String make24_verdict_distance(Pointer verdict);
  int make24_verdict_position(Pointer verdict);
  int make24_find_hint(Pointer table, String values, int target, int notation, PointerByReference hint, PointerByReference error);
  int make24_find_new_hint(Pointer table, String values, int target, int[] found, Size found_count, int notation, PointerByReference hint, PointerByReference error);
  void make24_hint_free(Pointer hint);
  int make24_hint_solvable(Pointer hint);
  Pointer make24_hint_step(Pointer hint);
  int make24_hint_left_index(Pointer hint);
  int make24_hint_right_index(Pointer hint);
  int make24_list_steps(String solution, int notation, PointerByReference steps, PointerByReference error);
  void make24_steps_free(Pointer steps);
  Size make24_steps_count(Pointer steps);
  Pointer make24_steps_at(Pointer steps, Size index);
  String make24_step_text(Pointer step);
  String make24_step_equation(Pointer step);
  String make24_step_left(Pointer step);
  String make24_step_operator(Pointer step);
  String make24_step_right(Pointer step);
  String make24_step_result(Pointer step);
  int make24_reprint(String solution, int notation, PointerByReference text, PointerByReference error);
  void make24_text_free(Pointer text);
  int make24_round_new(Pointer table, int[] cards, Size count, int target, PointerByReference round, PointerByReference error);
  int make24_round_new_in_order(Pointer table, int[] cards, Size count, int target, PointerByReference round, PointerByReference error);
  int make24_round_from_puzzle(Pointer table, Pointer puzzle, PointerByReference round, PointerByReference error);
  void make24_round_free(Pointer round);
  int make24_round_move(Pointer round, Size left, String sign, Size right, String language, int notation, PointerByReference steps, PointerByReference error);
  int make24_round_play_as(Pointer round, Size slot, int reading, PointerByReference error);
  int make24_round_undo(Pointer round);
  Size make24_round_moves(Pointer round);
  Size make24_round_slot_count(Pointer round);
  String make24_round_value(Pointer round, Size slot);
  String make24_round_readings(Pointer round, Size slot);
  String make24_round_expression(Pointer round, Size slot, int notation);
  String make24_round_solution(Pointer round);
  int make24_round_hint(Pointer round, int[] found, Size found_count, int notation, PointerByReference hint, PointerByReference error);
  int make24_round_nearest(Pointer round, PointerByReference nearest, PointerByReference error);
  int make24_deal_options_new(PointerByReference options, PointerByReference error);
  void make24_deal_options_free(Pointer options);
  int make24_deal_options_set(Pointer options, String key, String value, PointerByReference error);
  int make24_dealer_new(Pointer table, Pointer options, PointerByReference dealer, PointerByReference error);
  void make24_dealer_free(Pointer dealer);
  int make24_deal(Pointer dealer, PointerByReference puzzle, PointerByReference error);
  int make24_deal_many(Pointer dealer, Size count, PointerByReference puzzles, PointerByReference error);
  Size make24_dealer_position(Pointer dealer);
  int make24_list_puzzles(Pointer table, Pointer options, Size count, PointerByReference puzzles, PointerByReference error);
  void make24_puzzles_free(Pointer puzzles);
  Size make24_puzzles_count(Pointer puzzles);
  Pointer make24_puzzles_at(Pointer puzzles, Size index);
}
