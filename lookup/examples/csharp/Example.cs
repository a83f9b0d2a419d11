// Deals the puzzle of a day and checks one answer. With the shared library installed:
//   mcs -out:Example.exe *.cs && mono Example.exe [YYYY-MM-DD]
using System;
using System.Collections.Generic;
using Make24;

static class Example {
  static void Main(string[] args) {
    string day = args.Length > 0 ? args[0] : DateTime.UtcNow.ToString("s").Substring(0, 10);
    using (var table = new Table())
    using (var dealer = table.Dealer("", new Dictionary<string, string> { ["day"] = day, ["level"] = "easy" })) {
      Puzzle puzzle = dealer.Next();
      Console.WriteLine($"Make {puzzle.Target} from {string.Join(" ", puzzle.Cards)}");
      Verdict verdict = table.Check(puzzle, Console.ReadLine() ?? "");
      Console.WriteLine(verdict.Correct ? "Right!" : $"No: {verdict.Message}. One way is {puzzle.Solutions[0]}");
    }
  }
}
