// Games, dealers and rounds. make24.h says more of each call. A call that fails throws a Make24Exception.
using System;
using System.Collections.Generic;
using System.Linq;
using static System.Globalization.CultureInfo;
using static Make24.Calls;
using static Make24.Native;

namespace Make24 {

// The puzzles of a table, or of rules alone. Threads may share it. A Puzzle stands for its cards and target. Other
// cards have the game's only target by default; among several, Lookup, Solve and Nearest take DefaultTarget. The order
// of the cards matters only under the rule `order = fixed`. A language is "en" or "zh".
public class Game : IDisposable {
  const int MaxCards = 9;
  internal readonly Handle Handle;

  internal Game(IntPtr game) { Handle = new Handle(game, make24_table_free); }

  // A game with no table, such as "countdown". The changes are lines as in a rule file.
  public static Game FromPreset(string name, string changes = null) {
    Require(make24_open_rules(Utf8(name), Utf8(changes), out var game, out var error), error);
    return new Game(game);
  }

  // Rules that are left out are the classic game's.
  public static Game FromRules(string rules = null) => FromPreset("classic", rules);

  public static string[] Presets() {
    Require(make24_list_presets(out var names, out var error), error);
    return Words(TakeText(names));
  }

  public static string Version => Text(make24_version());

  // The steps that work out an expression, in order.
  public static Step[] Steps(string solution, Notation notation = Notation.Ascii) {
    Require(make24_list_steps(Utf8(solution), (int)notation, out var steps, out var error), error);
    return Take(steps, Step.ReadAll, make24_steps_free);
  }

  public static string Reprint(string solution, Notation notation) {
    Require(make24_reprint(Utf8(solution), (int)notation, out var text, out var error), error);
    return TakeText(text);
  }

  public Dictionary<string, string> Rules => Each(make24_table_rule_count(Handle), index => index).ToDictionary(
      index => Handle.Copy(make24_table_rule_key(Handle, index)),
      index => Handle.Copy(make24_table_rule_value(Handle, index)));

  // The only target, else 24 if that is one of them and no card, else a failure.
  public int DefaultTarget {
    get {
      Require(make24_default_target(Handle, out var target, out var error), error);
      return target;
    }
  }

  int OnlyTarget {
    get {
      Require(make24_only_target(Handle, out var target, out var error), error);
      return target;
    }
  }

  // Reads cards as people type them. Lookup tells if the rules allow them.
  public int[] ParseHand(string text) {
    var cards = new int[MaxCards];
    Require(make24_parse_hand(Handle, Utf8(text), cards, Length(cards), out var count, out var error), error);
    Array.Resize(ref cards, (int)count);
    return cards;
  }

  public Puzzle Lookup(int[] cards, int? target = null) {
    Require(make24_lookup(Handle, cards, Length(cards), target ?? DefaultTarget, out var puzzle, out var error), error);
    return Take(puzzle, Puzzle.Read, make24_puzzle_free);
  }

  // The same, but where the table keeps no solution, it searches for one.
  public Puzzle Solve(int[] cards, int? target = null) {
    Require(make24_solve(Handle, cards, Length(cards), target ?? DefaultTarget, out var puzzle, out var error), error);
    return Take(puzzle, Puzzle.Read, make24_puzzle_free);
  }

  // The nearest miss, or the target at distance 0. Null if the cards make no whole number.
  public Nearest Nearest(int[] cards, int? target = null) {
    Require(make24_find_nearest(Handle, cards, Length(cards), target ?? DefaultTarget, out var nearest, out var error),
            error);
    return Take(nearest, Make24.Nearest.Read, make24_nearest_free);
  }

  public int[] ReachableTargets(int[] cards, int first, int last) {
    Require(make24_reachable_targets(Handle, cards, Length(cards), first, last, out var text, out var error), error);
    return Array.ConvertAll(Words(TakeText(text)), target => int.Parse(target, InvariantCulture));
  }

  // A wrong answer is a verdict that says what is wrong.
  public Verdict Check(int[] cards, string answer, int? target = null, string language = "en") {
    Require(make24_check_in(Handle, cards, Length(cards), target ?? OnlyTarget, Utf8(answer), Utf8(language),
                            out var verdict, out var error), error);
    return Take(verdict, Verdict.Read, make24_verdict_free);
  }

  // From the values that remain, such as "8 1/3". For a whole hand, it passes over the ranks that are `found`.
  public Hint Hint(string values, int? target = null, Notation notation = Notation.Ascii, int[] found = null) {
    Require(make24_find_new_hint(Handle, Utf8(values), target ?? OnlyTarget, found, Length(found), (int)notation,
                                 out var hint, out var error), error);
    return Take(hint, Make24.Hint.Read, make24_hint_free);
  }

  public Round Round(int[] cards, int? target = null, Notation notation = Notation.Ascii, string language = "en") {
    Require(make24_round_new(Handle, cards, Length(cards), target ?? OnlyTarget, out var round, out var error), error);
    return new Round(round, notation, language);
  }

  public Puzzle Lookup(Puzzle puzzle) => Lookup(puzzle.Cards, puzzle.Target);
  public Puzzle Solve(Puzzle puzzle) => Solve(puzzle.Cards, puzzle.Target);
  public Nearest Nearest(Puzzle puzzle) => Nearest(puzzle.Cards, puzzle.Target);
  public int[] ReachableTargets(Puzzle puzzle, int first, int last) => ReachableTargets(puzzle.Cards, first, last);

  public Verdict Check(Puzzle puzzle, string answer, string language = "en") =>
      Check(puzzle.Cards, answer, puzzle.Target, language);

  // For a dealt puzzle, the indexes are those of its Fall.
  public Hint Hint(Puzzle puzzle, Notation notation = Notation.Ascii, int[] found = null) =>
      Hint(string.Join(", ", puzzle.AsSeen.Select(card => card.ToString(InvariantCulture))), puzzle.Target, notation,
           found);

  public Round Round(Puzzle puzzle, Notation notation = Notation.Ascii, string language = "en") {
    int[] cards = puzzle.AsSeen;
    Require(make24_round_new_in_order(Handle, cards, Length(cards), puzzle.Target, out var round, out var error),
            error);
    return new Round(round, notation, language);
  }

  // The options are those of make24_deal_options_set, such as ["level"] = "easy,medium" or ["day"] = "2030-01-01".
  public Dealer Dealer(string seed, IDictionary<string, string> options = null) => new Dealer(seed, options, this);

  // At most `count` of the puzzles that match the options, up to 1,000,000.
  public Puzzle[] List(int count, IDictionary<string, string> options = null) => WithOptions(options, chosen => {
    Require(make24_list_puzzles(Handle, chosen, Size(count), out var puzzles, out var error), error);
    return Take(puzzles, Puzzle.ReadAll, make24_puzzles_free);
  });

  // Its dealers and rounds work on.
  public void Dispose() => Handle.Dispose();
}

// A game over a table of solved puzzles, which gives it every solution, their ranks and difficulty.
public sealed class Table : Game {
  // Without a path, the built-in classic table. `validate` checks every row even of a file over 8 MiB.
  public Table(string path = null, bool validate = false) : base(Open(path, validate)) {}

  Table(IntPtr table) : base(table) {}

  // The bytes of a table's file are copied and checked in full.
  public static Table FromBytes(byte[] bytes) {
    Require(make24_open_bytes(bytes, Length(bytes), out var table, out var error), error);
    return new Table(table);
  }

  public string Digest => Handle.Copy(make24_table_digest(Handle));

  // How many puzzles a pack holds; 0 for a whole table. A pack is a table of chosen, numbered puzzles.
  public int PackSize => make24_table_pack_size(Handle);

  // A pack's puzzle by its number, from 1.
  public Puzzle LookupNumber(int number) {
    Require(make24_lookup_number(Handle, number, out var puzzle, out var error), error);
    return Take(puzzle, Puzzle.Read, make24_puzzle_free);
  }

  static IntPtr Open(string path, bool validate) {
    IntPtr table, error;
    Require(path == null ? make24_open_builtin(out table, out error)
                         : make24_open(Utf8(path), validate ? 1 : 0, out table, out error), error);
    return table;
  }
}

// Deals for ever, and repeats no puzzle until all that match have come. For one thread at a time.
public sealed class Dealer : IDisposable {
  readonly Handle handle;

  // The level is "easy", "medium", "hard", or null for any. Game.Dealer takes every option.
  public Dealer(Game table, string seed, string level = null)
      : this(seed, level == null ? null : new Dictionary<string, string> { ["level"] = level }, table) {}

  internal Dealer(string seed, IDictionary<string, string> options, Game game) {
    var seeded = new Dictionary<string, string>(options ?? new Dictionary<string, string>()) { ["seed"] = seed };
    handle = WithOptions(seeded, chosen => {
      Require(make24_dealer_new(game.Handle, chosen, out var dealer, out var error), error);
      return new Handle(dealer, make24_dealer_free);
    });
  }

  // How many puzzles it has skipped or dealt. Give that as the option "skip" to go on from here.
  public long Position => (long)make24_dealer_position(handle);

  public Puzzle Next() {
    Require(make24_deal(handle, out var puzzle, out var error), error);
    return Take(puzzle, Puzzle.Read, make24_puzzle_free);
  }

  // The next puzzles, in the order that the option "sort" asks for.
  public Puzzle[] DealMany(int count) {
    Require(make24_deal_many(handle, Size(count), out var puzzles, out var error), error);
    return Take(puzzles, Puzzle.ReadAll, make24_puzzles_free);
  }

  public void Dispose() => handle.Dispose();
}

// One puzzle, played a step at a time, by one thread at a time. Each card starts in a slot of its own: in the order
// of a dealt puzzle's Fall, else of Puzzle.Cards. A forbidden move changes nothing, and throws OutsideRules with a
// message for the player.
public sealed class Round : IDisposable {
  readonly Handle handle;
  readonly int notation;
  readonly byte[] language;

  internal Round(IntPtr round, Notation notation, string language) {
    handle = new Handle(round, make24_round_free);
    this.notation = (int)notation;
    this.language = Utf8(language);
  }

  // They keep their places, and a merge leaves one null.
  public Slot[] Slots => Each(make24_round_slot_count(handle), SlotAt);
  public int Moves => (int)make24_round_moves(handle);
  // The winning expression in ASCII, which Game.Check gives a rank. Null until the round is won.
  public string Solution => handle.Copy(make24_round_solution(handle));
  public bool Won => Solution != null;
  public bool Stuck => !Hint().Solvable;

  // Works out `left sign right`, given as slots, into the right slot. The sign is + - * / ^, or || for a join.
  public Step Merge(int left, string sign, int right) {
    Require(make24_round_move(handle, Size(left), Utf8(sign), Size(right), language, notation, out var steps,
                              out var error), error);
    return Take(steps, Step.ReadAll, make24_steps_free)[0];
  }

  // "!" or "sqrt", in place.
  public Step Apply(string sign, int slot) => Merge(slot, sign, slot);

  // Plays an ace as one of its slot's readings. That is not a move.
  public void PlayAs(int slot, int reading) =>
      Require(make24_round_play_as(handle, Size(slot), reading, out var error), error);

  // False if there is no move to take back.
  public bool Undo() => make24_round_undo(handle) != 0;

  // A step towards the easiest solution that is still open, and whose rank is not among those found.
  public Hint Hint(params int[] found) {
    Require(make24_round_hint(handle, found, Length(found), notation, out var hint, out var error), error);
    return Take(hint, Make24.Hint.Read, make24_hint_free);
  }

  // The whole number closest to the target that can still be reached without undoing. Null if none can.
  public Nearest Nearest() {
    Require(make24_round_nearest(handle, out var nearest, out var error), error);
    return Take(nearest, Make24.Nearest.Read, make24_nearest_free);
  }

  // Makes the step of a hint that this round has just given, with its aces played as it needs.
  public Step Follow(Hint hint) {
    if (hint.Step == null) throw new Make24Exception(Make24Exception.BadInput, "the hint has no step");
    ReadAs(hint.LeftIndex.Value, hint.Step.Left);
    ReadAs(hint.RightIndex.Value, hint.Step.Right);
    return Merge(hint.LeftIndex.Value, hint.Step.Operator, hint.RightIndex.Value);
  }

  public void Dispose() => handle.Dispose();

  void ReadAs(int slot, string value) {
    if (value == null || value == SlotAt(Size(slot))?.Value) return;
    if (!int.TryParse(value, System.Globalization.NumberStyles.Integer, InvariantCulture, out int reading))
      throw new Make24Exception(Make24Exception.BadInput, "the hint is for another position");
    PlayAs(slot, reading);
  }

  Slot SlotAt(UIntPtr slot) => make24_round_value(handle, slot) == IntPtr.Zero ? null : new Slot {
    Value = handle.Copy(make24_round_value(handle, slot)),
    Expression = handle.Copy(make24_round_expression(handle, slot, notation)),
    Readings = Words(handle.Copy(make24_round_readings(handle, slot))),
  };
}

}
