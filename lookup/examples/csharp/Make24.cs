// The part of the C API that a simple game needs, through P/Invoke. Copy it, and add calls from make24.h alike.
// It loads make24.dll, libmake24.so or libmake24.dylib.
using System;
using System.Runtime.InteropServices;
using static System.Runtime.InteropServices.UnmanagedType;

namespace Make24 {

public sealed class Make24Exception : Exception {
  public readonly int Status;  // a make24_status
  internal Make24Exception(int status, string message) : base(message) { Status = status; }
}

public sealed class Puzzle {
  public int[] Cards;
  public int Target;
  public string[] Solutions;  // easiest first
}

public sealed class Verdict {
  public bool Correct;
  public string Reason, Message;
}

public sealed class Table : IDisposable {
  internal IntPtr Handle;

  // Without a path, the built-in classic table.
  public Table(string path = null) {
    IntPtr error;
    C.Check(path == null ? C.make24_open_builtin(out Handle, out error)
                         : C.make24_open(path, 0, out Handle, out error), error);
  }

  public int[] ParseHand(string text) {
    var cards = new int[C.MaxCards];
    C.Check(C.make24_parse_hand(Handle, text, cards, C.Size(cards), out var count, out var error), error);
    Array.Resize(ref cards, (int)count);
    return cards;
  }

  public Puzzle Lookup(int[] cards, int target = 24) {
    C.Check(C.make24_lookup(Handle, cards, C.Size(cards), target, out var puzzle, out var error), error);
    return C.TakePuzzle(puzzle);
  }

  public Verdict Check(int[] cards, string answer, int target = 24) {
    C.Check(C.make24_check(Handle, cards, C.Size(cards), target, answer, out var verdict, out var error), error);
    var copy = new Verdict {
      Correct = C.make24_verdict_correct(verdict) != 0,
      Reason = Marshal.PtrToStringUTF8(C.make24_verdict_reason(verdict)),
      Message = Marshal.PtrToStringUTF8(C.make24_verdict_message(verdict)),
    };
    C.make24_verdict_free(verdict);
    return copy;
  }

  public void Dispose() {
    C.make24_table_free(Handle);
    Handle = IntPtr.Zero;
  }
}

public sealed class Dealer : IDisposable {
  IntPtr handle;

  // The level is "easy", "medium", "hard", or null for any.
  public Dealer(Table table, string seed, string level = null) {
    C.Check(C.make24_deal_options_new(out var options, out var error), error);
    try {
      C.Check(C.make24_deal_options_set(options, "seed", seed, out error), error);
      if (level != null) C.Check(C.make24_deal_options_set(options, "level", level, out error), error);
      C.Check(C.make24_dealer_new(table.Handle, options, out handle, out error), error);
    } finally {
      C.make24_deal_options_free(options);
    }
  }

  public Puzzle Next() {
    C.Check(C.make24_deal(handle, out var puzzle, out var error), error);
    return C.TakePuzzle(puzzle);
  }

  public void Dispose() {
    C.make24_dealer_free(handle);
    handle = IntPtr.Zero;
  }
}

static class C {
  public const int MaxCards = 6;

  public static UIntPtr Size(int[] cards) => (UIntPtr)cards.Length;

  public static void Check(int status, IntPtr error) {
    if (status == 0) return;
    string message = Marshal.PtrToStringUTF8(make24_error_message(error));
    make24_error_free(error);
    throw new Make24Exception(status, message);
  }

  // Copies the puzzle and frees it.
  public static Puzzle TakePuzzle(IntPtr puzzle) {
    var copy = new Puzzle {
      Cards = new int[(int)make24_puzzle_card_count(puzzle)],
      Target = make24_puzzle_target(puzzle),
      Solutions = new string[(int)make24_puzzle_stored_count(puzzle)],
    };
    Marshal.Copy(make24_puzzle_cards(puzzle), copy.Cards, 0, copy.Cards.Length);
    for (int i = 0; i < copy.Solutions.Length; ++i)
      copy.Solutions[i] = Marshal.PtrToStringUTF8(make24_puzzle_solution(puzzle, (UIntPtr)i));
    make24_puzzle_free(puzzle);
    return copy;
  }

  // Text comes back as IntPtr: given a string, the marshaller would free memory that the library owns.
  const string Lib = "make24";
  [DllImport(Lib)] static extern IntPtr make24_error_message(IntPtr error);
  [DllImport(Lib)] static extern void make24_error_free(IntPtr error);

  [DllImport(Lib)] public static extern int make24_open_builtin(out IntPtr table, out IntPtr error);
  [DllImport(Lib)] public static extern int make24_open(
      [MarshalAs(LPUTF8Str)] string path, int flags, out IntPtr table, out IntPtr error);
  [DllImport(Lib)] public static extern void make24_table_free(IntPtr table);
  [DllImport(Lib)] public static extern int make24_parse_hand(
      IntPtr table, [MarshalAs(LPUTF8Str)] string text, [Out] int[] cards, UIntPtr capacity, out UIntPtr count,
      out IntPtr error);

  [DllImport(Lib)] public static extern int make24_lookup(
      IntPtr table, int[] cards, UIntPtr count, int target, out IntPtr puzzle, out IntPtr error);
  [DllImport(Lib)] static extern UIntPtr make24_puzzle_card_count(IntPtr puzzle);
  [DllImport(Lib)] static extern IntPtr make24_puzzle_cards(IntPtr puzzle);
  [DllImport(Lib)] static extern int make24_puzzle_target(IntPtr puzzle);
  [DllImport(Lib)] static extern UIntPtr make24_puzzle_stored_count(IntPtr puzzle);
  [DllImport(Lib)] static extern IntPtr make24_puzzle_solution(IntPtr puzzle, UIntPtr index);
  [DllImport(Lib)] static extern void make24_puzzle_free(IntPtr puzzle);

  [DllImport(Lib)] public static extern int make24_check(
      IntPtr table, int[] cards, UIntPtr count, int target, [MarshalAs(LPUTF8Str)] string answer,
      out IntPtr verdict, out IntPtr error);
  [DllImport(Lib)] public static extern int make24_verdict_correct(IntPtr verdict);
  [DllImport(Lib)] public static extern IntPtr make24_verdict_reason(IntPtr verdict);
  [DllImport(Lib)] public static extern IntPtr make24_verdict_message(IntPtr verdict);
  [DllImport(Lib)] public static extern void make24_verdict_free(IntPtr verdict);

  [DllImport(Lib)] public static extern int make24_deal_options_new(out IntPtr options, out IntPtr error);
  [DllImport(Lib)] public static extern int make24_deal_options_set(
      IntPtr options, [MarshalAs(LPUTF8Str)] string key, [MarshalAs(LPUTF8Str)] string value, out IntPtr error);
  [DllImport(Lib)] public static extern void make24_deal_options_free(IntPtr options);
  [DllImport(Lib)] public static extern int make24_dealer_new(
      IntPtr table, IntPtr options, out IntPtr dealer, out IntPtr error);
  [DllImport(Lib)] public static extern int make24_deal(IntPtr dealer, out IntPtr puzzle, out IntPtr error);
  [DllImport(Lib)] public static extern void make24_dealer_free(IntPtr dealer);
}

}
