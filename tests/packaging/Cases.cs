// Sends the shared cases through the C# example's wrapper, then prints a seeded deal: Cases.exe FOLDER TABLE SEED
using System;
using System.IO;
using System.Linq;
using Make24;

static class Cases {
  static readonly string[] Causes = { "not in the deck", "ambiguous", "not a card", "needed", "split", "no cards" };
  static int failures;

  static void Run(string file, Func<string[], string> answer, Func<string, string, bool> agree) {
    var rows = File.ReadLines(file).SkipWhile(line => line.StartsWith("#")).Skip(1).Select(line => line.Split('\t')).ToList();
    if (rows.Count < 20) throw new InvalidDataException($"{file} has only {rows.Count} cases");
    foreach (string[] row in rows) {
      string got;
      try {
        got = answer(row);
      } catch (Make24Exception error) {
        got = "error: " + error.Message;
      }
      if (agree(got, row.Last())) continue;
      Console.Error.WriteLine($"{string.Join(" | ", row)}: got {got}");
      ++failures;
    }
  }

  static bool SameReading(string got, string wanted) =>
      wanted.StartsWith("error: ")
          ? got.StartsWith("error: ") && Causes.All(cause => got.Contains(cause) == wanted.Contains(cause))
          : got == wanted;

  static int Main(string[] args) {
    using (var table = new Table(args[1]))
    using (var dealer = new Dealer(table, args[2])) {
      Run(Path.Combine(args[0], "hands.tsv"), row => string.Join(" ", table.Lookup(table.ParseHand(row[0])).Cards),
          SameReading);
      Run(Path.Combine(args[0], "answers.tsv"), row => table.Check(table.ParseHand(row[0]), row[1]).Reason,
          (got, wanted) => got == wanted);
      for (int i = 0; i < 100; ++i) Console.WriteLine(string.Join(" ", dealer.Next().Cards));
    }
    return failures == 0 ? 0 : 1;
  }
}
