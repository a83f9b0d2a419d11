// Prints what the C# binding makes of things, for scripts/test-engines to compare. The tour should print Cases.txt.
//   Cases.exe hands|answers|deal|tour TABLE, with the cases or the seed on standard input, and a pack in TABLE.pack
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Make24;

static class Cases {
  static string Shown(object value) =>
      value == null ? "null"
      : value is bool yes ? (yes ? "true" : "false")
      : value is Array items ? string.Join(" ", items.Cast<object>().Select(Shown))
      : value.ToString();

  static void Say(params object[] cells) => Console.WriteLine(string.Join(" | ", cells.Select(Shown)));

  static void Show(string name, Puzzle p) =>
      Say(name, p.Cards, p.Target, p.Solvable, p.Solutions, p.SolutionCount, p.FewestCards, p.Difficulty, p.Level,
          p.NeedsFractions, p.NeededOperators, p.Deals,
          p.Fall?.Select(card => $"{card.Value}:{Shown(card.Rank)}:{Shown(card.Suit)}").ToArray());

  static void Show(string name, Verdict v) =>
      Say(name, v.Correct, v.Reason, v.Detail, v.Cards, v.Rank, v.Value, v.Distance, v.Position);

  static void Show(string name, Step s) => Say(name, s.Left, s.Operator, s.Right, s.Result, s.Text, s.Equation);

  static void Show(string name, Hint h) => Say(name, h.Solvable, h.Step?.Equation, h.LeftIndex, h.RightIndex);

  static void Show(string name, Round r) =>
      Say(name, r.Slots.Select(s => s == null ? null : $"{s.Expression}={s.Value}").ToArray(), r.Moves, r.Won, r.Stuck);

  static void Refused(string name, string cause, Action call) {
    try {
      call();
    } catch (Make24Exception error) {
      Say(name, error.Status, error.Message.Contains(cause) ? cause : error.Message);
    }
  }

  static void Games(Table table, string path) {
    int[] hardest = { 8, 3, 8, 3 }, tiles = { 1, 3, 7, 10, 25, 50 };
    Show("solvable", table.Lookup(hardest));
    Show("unsolvable", table.Lookup(new[] { 1, 1, 1, 1 }));
    Show("right", table.Check(hardest, "8÷(3−8/3)"));
    Show("missing", table.Check(hardest, "3*8"));
    Show("zero byte", table.Check(hardest, "8/(3-8/3)\0+1"));
    Say("Chinese", table.Check(hardest, "3+3+8+8", language: "zh").Message);
    Show("hint", table.Hint("1/3 8", notation: Notation.Unicode));
    Show("all found", table.Hint("3 3 8 8", found: new[] { 1 }));
    foreach (Step step in Game.Steps("sqrt(9)*(-8)")) Show("step", step);
    Say("reprint", Game.Reprint("3*8", Notation.Latex));
    Say("reachable", table.ReachableTargets(hardest, 900, 999), table.ReachableTargets(new[] { 1, 1, 1, 1 }, -5, 5));
    using (Table bytes = Table.FromBytes(File.ReadAllBytes(path)), builtIn = new Table())
      Say("tables", bytes.Digest == table.Digest, builtIn.Digest.Length, bytes.Rules["deck"], bytes.DefaultTarget);
    Say("library", Game.Version.Split('.')[0], Game.Presets().Contains("four-fours"));
    using (Game countdown = Game.FromPreset("countdown")) {
      Nearest nearest = countdown.Nearest(tiles, 831);
      Say("nearest", nearest.Value, nearest.Distance);
      Show("near miss", countdown.Check(tiles, nearest.Solution, 831));
      Say("fewest cards", countdown.Solve(tiles, 765).FewestCards);
    }
    using (Game division = Game.FromRules("operators = /")) Say("no nearest", division.Nearest(new[] { 2, 3 }));
    using (Game train = Game.FromPreset("train", "cards = 3"))
      Show("fixed order", train.Check(train.ParseHand("911"), "1+9*1"));
    using (Game several = Game.FromRules("target = 1-30")) {
      if (several.Lookup(hardest).Target != 24) Say("a lookup should take 24");
      foreach (Action call in new Action[] {
                   () => several.Check(hardest, "3"), () => several.Hint("3 8"), () => several.Round(hardest) }) {
        try {
          call();
          Say("a target was assumed");
        } catch (Make24Exception error) when (error.Message.Contains("target")) {}
      }
    }
    Refused("preset", "countdown", () => Game.FromPreset("countdwn"));
    Refused("card", "14", () => table.Lookup(new[] { 1, 2, 3, 14 }));
    Refused("file", "二十四.db.gone", () => new Table(path + ".gone"));
  }

  static void Rounds(Table table) {
    using (Round round = table.Round(new[] { 3, 3, 8, 8 }, 24, Notation.Ascii, "zh")) {
      Refused("move", "不能", () => round.Apply("!", 0));
      Refused("slot", "-1", () => round.Merge(-1, "+", 0));
      Show("merge", round.Merge(0, "+", 1));
      Show("stuck", round);
      Say("undo", round.Undo(), round.Undo());
      Show("all found", round.Hint(1));
      while (!round.Won) round.Follow(round.Hint());
      Show("won", round);
      Say("solution", round.Solution);
    }
    int[] aces = { 1, 1, 1, 1 };
    foreach (string preset in new[] { "ace-eleven", "factorial" }) {
      using (Game game = Game.FromPreset(preset))
      using (Round round = game.Round(aces)) {
        string[] readings = round.Slots[0].Readings;
        while (!round.Won) round.Follow(round.Hint());
        Say(preset, readings, game.Check(aces, round.Solution).Correct);
      }
    }
  }

  static void DealtPuzzles(Table table) {
    using (Game krypto = Game.FromPreset("krypto"))
    using (Dealer dealer = krypto.Dealer("2030-01-01")) {
      Puzzle dealt = dealer.Next();
      Say("its own target", dealt.Target, krypto.Lookup(dealt).Target, krypto.Solve(dealt).Target,
          krypto.Nearest(dealt).Value, krypto.ReachableTargets(dealt, 10, 10), krypto.Hint(dealt).Solvable,
          krypto.Check(dealt, dealt.Solutions[0]).Correct);
    }
    using (Dealer dealer = table.Dealer("2030-01-01")) {
      Puzzle dealt = dealer.Next();
      using (Round round = table.Round(dealt)) Show("as they fell", round);
      string key = table.Check(dealt, "10*(5-3)+4").SolutionKey;
      Say("keys", key == table.Check(dealt, "4+(5-3)*10").SolutionKey,
          key == table.Check(dealt, "3*10/5*4").SolutionKey, table.Check(dealt, "3").SolutionKey);
    }
  }

  static void Packs(Table table, string path) {
    using (var pack = new Table(path + ".pack")) {
      Puzzle second = pack.LookupNumber(2);
      Say("pack", pack.PackSize, second.Cards, second.Number, pack.Lookup(new[] { 4, 3, 2, 1 }).Number, table.PackSize,
          table.Lookup(second).Number);
      Refused("past the pack", "1 to 3", () => pack.LookupNumber(4));
      Refused("not in the pack", "pack", () => pack.Lookup(new[] { 1, 1, 1, 1 }));
    }
  }

  static void OtherRules() {
    var ranges = new Dictionary<string, string> { ["target"] = "200-210", ["min-card"] = "3" };
    int[] cards = { 1, 2, 3, 4 };
    using (Game countdown = Game.FromPreset("countdown"), flat = Game.FromRules("brackets = 0"),
           calculator = Game.FromRules("precedence = left-to-right"))
    using (Round round = countdown.Round(new[] { 25, 50 }, 1000))
    using (Dealer dealer = countdown.Dealer("", ranges)) {
      Say("still in reach", round.Merge(0, "*", 1).Result, round.Nearest().Value, round.Nearest().Distance);
      Verdict bracketed = flat.Check(cards, "(1+2+3)*4");
      Say("brackets", bracketed.Reason, bracketed.Detail);
      Say("precedence", calculator.Check(cards, "1+2+3*4").Correct, calculator.Check(cards, "(1+3)*(2+4)").Detail);
      Say("nine cards", countdown.Check(countdown.ParseHand("1 2 3 4 5 6 7 8 9"), "1+2+3+4+5+6+7+8*9", 100).Correct);
      Say("ranges", dealer.DealMany(5).All(p => p.Target >= 200 && p.Target <= 210 && p.Cards[0] >= 3));
    }
  }

  static void Dealing(Table table) {
    var options = new Dictionary<string, string> { ["skip"] = "1", ["sort"] = "difficulty" };
    using (Dealer dealer = table.Dealer("2030-01-01")) Show("dealt", dealer.Next());
    using (Dealer dealer = table.Dealer("2030-01-01", options))
      Say("resumed", dealer.DealMany(2).Select(puzzle => puzzle.Cards).ToArray(), dealer.Position);
    Say("listed", table.List(5000, new Dictionary<string, string> { ["solvable"] = "yes" }).Length);
    Refused("option", "brutal", () => new Dealer(table, "", "brutal"));
    table.Dispose();
    try {
      table.ParseHand("3388");
    } catch (ObjectDisposedException) {
      Say("closed");
    }
  }

  static string Reading(Table table, string typed) {
    try {
      return Shown(table.Lookup(table.ParseHand(typed)).Cards);
    } catch (Make24Exception error) {
      return "error: " + error.Message;
    }
  }

  static void Main(string[] args) {
    using (var table = new Table(args[1], validate: true)) {
      if (args[0] == "tour") {
        Games(table, args[1]);
        Rounds(table);
        DealtPuzzles(table);
        Packs(table, args[1]);
        OtherRules();
        Dealing(table);
        return;
      }
      for (string line; (line = Console.ReadLine()) != null;) {
        string[] row = line.Split('\t');
        if (args[0] == "hands") Say(Reading(table, row[0]));
        if (args[0] == "answers") Say(table.Check(table.ParseHand(row[0]), row[1]).Reason);
        if (args[0] == "deal")
          using (var dealer = new Dealer(table, line))
            for (int i = 0; i < 100; ++i) Say(dealer.Next().Cards);
      }
    }
  }
}
