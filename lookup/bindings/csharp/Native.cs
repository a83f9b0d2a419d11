// Generated from make24.h by scripts/update-bindings.py.
using System;
using System.Runtime.InteropServices;
using static System.Runtime.InteropServices.CallingConvention;

namespace Make24 {

static class Native {
#if (UNITY_IOS || UNITY_TVOS) && !UNITY_EDITOR
  const string Lib = "__Internal";  // the static library, linked into the app
#else
  const string Lib = "make24";  // make24.dll, libmake24.so or libmake24.dylib
#endif

  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_version();
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_error_message(IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_error_free(IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_open(byte[] path, int flags, out IntPtr table, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_open_bytes(byte[] bytes, UIntPtr size, out IntPtr table, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_open_builtin(out IntPtr table, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_open_rules(byte[] preset, byte[] changes, out IntPtr table, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_table_free(IntPtr table);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_list_presets(out IntPtr text, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_table_digest(Handle table);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_table_pack_size(Handle table);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern UIntPtr make24_table_rule_count(Handle table);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_table_rule_key(Handle table, UIntPtr index);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_table_rule_value(Handle table, UIntPtr index);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_only_target(Handle table, out int target, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_default_target(Handle table, out int target, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_parse_hand(Handle table, byte[] text, [Out] int[] cards, UIntPtr capacity, out UIntPtr count, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_lookup(Handle table, int[] cards, UIntPtr count, int target, out IntPtr puzzle, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_solve(Handle table, int[] cards, UIntPtr count, int target, out IntPtr puzzle, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_lookup_number(Handle table, int number, out IntPtr puzzle, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_puzzle_free(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern UIntPtr make24_puzzle_card_count(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzle_cards(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_puzzle_target(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_puzzle_number(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_puzzle_solvable(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzle_deals(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern UIntPtr make24_puzzle_stored_count(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzle_solution(IntPtr puzzle, UIntPtr index);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_puzzle_solution_count(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_puzzle_needs_fractions(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_puzzle_fewest_cards(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_puzzle_difficulty(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzle_level(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzle_needed_operators(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzle_fall(IntPtr puzzle);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzle_fall_rank(IntPtr puzzle, UIntPtr index);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzle_fall_suit(IntPtr puzzle, UIntPtr index);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_find_nearest(Handle table, int[] cards, UIntPtr count, int target, out IntPtr nearest, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_nearest_free(IntPtr nearest);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_nearest_value(IntPtr nearest);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_nearest_distance(IntPtr nearest);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_nearest_solution(IntPtr nearest);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_reachable_targets(Handle table, int[] cards, UIntPtr count, int first, int last, out IntPtr text, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_check(Handle table, int[] cards, UIntPtr count, int target, byte[] answer, out IntPtr verdict, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_check_in(Handle table, int[] cards, UIntPtr count, int target, byte[] answer, byte[] language, out IntPtr verdict, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_check_puzzle(Handle table, IntPtr puzzle, byte[] answer, byte[] language, out IntPtr verdict, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_verdict_free(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_verdict_correct(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_verdict_reason(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_verdict_detail(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_verdict_cards(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_verdict_message(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_verdict_rank(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_verdict_solution_key(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_verdict_value(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_verdict_distance(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_verdict_position(IntPtr verdict);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_find_hint(Handle table, byte[] values, int target, int notation, out IntPtr hint, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_find_new_hint(Handle table, byte[] values, int target, int[] found, UIntPtr found_count, int notation, out IntPtr hint, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_hint_free(IntPtr hint);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_hint_solvable(IntPtr hint);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_hint_step(IntPtr hint);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_hint_left_index(IntPtr hint);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_hint_right_index(IntPtr hint);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_list_steps(byte[] solution, int notation, out IntPtr steps, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_steps_free(IntPtr steps);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern UIntPtr make24_steps_count(IntPtr steps);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_steps_at(IntPtr steps, UIntPtr index);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_step_text(IntPtr step);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_step_equation(IntPtr step);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_step_left(IntPtr step);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_step_operator(IntPtr step);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_step_right(IntPtr step);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_step_result(IntPtr step);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_reprint(byte[] solution, int notation, out IntPtr text, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_text_free(IntPtr text);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_round_new(Handle table, int[] cards, UIntPtr count, int target, out IntPtr round, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_round_new_in_order(Handle table, int[] cards, UIntPtr count, int target, out IntPtr round, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_round_from_puzzle(Handle table, IntPtr puzzle, out IntPtr round, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_round_free(IntPtr round);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_round_move(Handle round, UIntPtr left, byte[] sign, UIntPtr right, byte[] language, int notation, out IntPtr steps, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_round_play_as(Handle round, UIntPtr slot, int reading, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_round_undo(Handle round);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern UIntPtr make24_round_moves(Handle round);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern UIntPtr make24_round_slot_count(Handle round);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_round_value(Handle round, UIntPtr slot);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_round_readings(Handle round, UIntPtr slot);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_round_expression(Handle round, UIntPtr slot, int notation);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_round_solution(Handle round);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_round_hint(Handle round, int[] found, UIntPtr found_count, int notation, out IntPtr hint, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_round_nearest(Handle round, out IntPtr nearest, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_deal_options_new(out IntPtr options, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_deal_options_free(IntPtr options);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_deal_options_set(IntPtr options, byte[] key, byte[] value, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_dealer_new(Handle table, IntPtr options, out IntPtr dealer, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_dealer_free(IntPtr dealer);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_deal(Handle dealer, out IntPtr puzzle, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_deal_many(Handle dealer, UIntPtr count, out IntPtr puzzles, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern UIntPtr make24_dealer_position(Handle dealer);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern int make24_list_puzzles(Handle table, IntPtr options, UIntPtr count, out IntPtr puzzles, out IntPtr error);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern void make24_puzzles_free(IntPtr puzzles);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern UIntPtr make24_puzzles_count(IntPtr puzzles);
  [DllImport(Lib, CallingConvention = Cdecl)] public static extern IntPtr make24_puzzles_at(IntPtr puzzles, UIntPtr index);
}

}
