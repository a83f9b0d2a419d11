// Prints what the Java binding makes of things, for scripts/test-engines to compare. The tour should print Cases.txt.
//   Cases hands|answers|deal|tour TABLE, with the cases or the seed on standard input, and a pack in TABLE.pack
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import make24.*;

public class Cases {
  static String shown(Object value) {
    if (value instanceof int[] numbers) return shown(Arrays.stream(numbers).boxed());
    if (value instanceof long[] numbers) return shown(Arrays.stream(numbers).boxed());
    if (value instanceof List<?> items) return shown(items.stream());
    if (value instanceof Stream<?> items) return items.map(Cases::shown).collect(Collectors.joining(" "));
    return String.valueOf(value);
  }

  static void say(Object... cells) {
    System.out.println(Stream.of(cells).map(Cases::shown).collect(Collectors.joining(" | ")));
  }

  static void show(String name, Puzzle p) {
    say(name, p.hand, p.target, p.solvable, p.solutions, p.solutionCount, p.fewestCards, p.difficulty, p.level,
        p.needsFractions, p.neededOperators, p.deals,
        p.fall == null ? null : p.fall.stream().map(card -> card.value + ":" + card.rank + ":" + card.suit));
  }

  static void show(String name, Verdict v) {
    say(name, v.correct, v.reason, v.detail, v.cards, v.rank, v.value, v.distance, v.position);
  }

  static void show(String name, Step s) { say(name, s.left, s.operator, s.right, s.result, s.text, s.equation); }

  static void show(String name, Hint h) {
    say(name, h.solvable, h.step == null ? null : h.step.equation, h.leftIndex, h.rightIndex);
  }

  static void show(String name, Round r) {
    say(name, r.getSlots().stream().map(s -> s == null ? null : s.expression + "=" + s.value), r.getMoves(), r.isWon(),
        r.isStuck());
  }

  static void refused(String name, String cause, Runnable call) {
    try {
      call.run();
    } catch (Make24Exception error) {
      say(name, error.status, error.getMessage().contains(cause) ? cause : error.getMessage());
    }
  }

  static void games(Table table, String path) throws IOException {
    int[] hardest = {8, 3, 8, 3}, ones = {1, 1, 1, 1}, tiles = {1, 3, 7, 10, 25, 50};
    show("solvable", table.lookup(hardest, 24));
    show("unsolvable", table.lookup(ones, 24));
    show("right", table.check(hardest, "8÷(3−8/3)", 24));
    show("missing", table.check(hardest, "3*8", 24));
    show("zero byte", table.check(hardest, "8/(3-8/3)\0+1", 24));
    say("Chinese", table.check(hardest, "3+3+8+8", 24, "zh").message);
    show("hint", table.hint("1/3 8", 24, Notation.UNICODE));
    show("all found", table.hint("3 3 8 8", 24, Notation.ASCII, 1));
    for (Step step : Game.steps("sqrt(9)*(-8)", Notation.ASCII)) show("step", step);
    say("reprint", Game.reprint("3*8", Notation.LATEX));
    say("reachable", table.reachableTargets(hardest, 900, 999), table.reachableTargets(ones, -5, 5));
    try (Table bytes = Table.fromBytes(Files.readAllBytes(Path.of(path))); Table builtIn = Table.classic()) {
      say("tables", bytes.getDigest().equals(table.getDigest()), builtIn.getDigest().length(),
          bytes.getRules().get("deck"), bytes.getDefaultTarget());
    }
    say("library", Game.version().split("\\.")[0], Game.presets().contains("four-fours"));
    try (Game countdown = Game.fromPreset("countdown"); Game division = Game.fromRules("operators = /");
         Game train = Game.fromPreset("train", "cards = 3")) {
      Nearest nearest = countdown.nearest(tiles, 831);
      say("nearest", nearest.value, nearest.distance);
      show("near miss", countdown.check(tiles, nearest.solution, 831));
      say("fewest cards", countdown.solve(tiles, 765).fewestCards);
      say("no nearest", division.nearest(new int[] {2, 3}, 24));
      show("fixed order", train.check(train.parseHand("911"), "1+9*1", train.getDefaultTarget()));
    }
    refused("preset", "countdown", () -> Game.fromPreset("countdwn"));
    refused("card", "14", () -> table.lookup(new int[] {1, 2, 3, 14}, 24));
    refused("file", "二十四.db.gone", () -> Table.open(path + ".gone"));
  }

  static void rounds(Table table) {
    try (Round round = table.round(new int[] {3, 3, 8, 8}, 24, Notation.ASCII, "zh")) {
      refused("move", "不能", () -> round.apply("!", 0));
      refused("slot", "-1", () -> round.merge(-1, "+", 0));
      show("merge", round.merge(0, "+", 1));
      show("stuck", round);
      say("undo", round.undo(), round.undo());
      show("all found", round.hint(1));
      while (!round.isWon()) round.follow(round.hint());
      show("won", round);
      say("solution", round.getSolution());
    }
    int[] aces = {1, 1, 1, 1};
    for (String preset : List.of("ace-eleven", "factorial")) {
      try (Game game = Game.fromPreset(preset); Round round = game.round(aces, 24)) {
        List<String> readings = round.getSlots().get(0).readings;
        while (!round.isWon()) round.follow(round.hint());
        say(preset, readings, game.check(aces, round.getSolution(), 24).correct);
      }
    }
  }

  static void dealtPuzzles(Table table) {
    try (Game krypto = Game.fromPreset("krypto"); Dealer dealer = krypto.dealer("2030-01-01")) {
      Puzzle dealt = dealer.deal();
      say("its own target", dealt.target, krypto.lookup(dealt).target, krypto.solve(dealt).target,
          krypto.nearest(dealt).value, krypto.reachableTargets(dealt, 10, 10),
          krypto.hint(dealt, Notation.ASCII).solvable, krypto.check(dealt, dealt.solutions.get(0)).correct);
    }
    try (Dealer dealer = table.dealer("2030-01-01")) {
      Puzzle dealt = dealer.deal();
      try (Round round = table.round(dealt)) {
        show("as they fell", round);
      }
      String key = table.check(dealt, "10*(5-3)+4").solutionKey;
      say("keys", key.equals(table.check(dealt, "4+(5-3)*10").solutionKey),
          key.equals(table.check(dealt, "3*10/5*4").solutionKey), table.check(dealt, "3").solutionKey);
    }
  }

  static void packs(Table table, String path) {
    try (Table pack = Table.open(path + ".pack")) {
      Puzzle second = pack.lookupNumber(2);
      say("pack", pack.getPackSize(), second.hand, second.number, pack.lookup(new int[] {4, 3, 2, 1}, 24).number,
          table.getPackSize(), table.lookup(second).number);
      refused("past the pack", "1 to 3", () -> pack.lookupNumber(4));
      refused("not in the pack", "pack", () -> pack.lookup(new int[] {1, 1, 1, 1}, 24));
    }
  }

  static void otherRules() {
    try (Game countdown = Game.fromPreset("countdown"); Game flat = Game.fromRules("brackets = 0");
         Game calculator = Game.fromRules("precedence = left-to-right");
         Round round = countdown.round(new int[] {25, 50}, 1000);
         Dealer dealer = countdown.dealer("", Map.of("target", "200-210", "min-card", "3"))) {
      say("still in reach", round.merge(0, "*", 1).result, round.nearest().value, round.nearest().distance);
      Verdict bracketed = flat.check(new int[] {1, 2, 3, 4}, "(1+2+3)*4", 24);
      say("brackets", bracketed.reason, bracketed.detail);
      say("precedence", calculator.check(new int[] {1, 2, 3, 4}, "1+2+3*4", 24).correct,
          calculator.check(new int[] {1, 2, 3, 4}, "(1+3)*(2+4)", 24).detail);
      say("nine cards", countdown.check(countdown.parseHand("1 2 3 4 5 6 7 8 9"), "1+2+3+4+5+6+7+8*9", 100).correct);
      say("ranges", dealer.dealMany(5).stream().allMatch(p -> p.target >= 200 && p.target <= 210 && p.hand[0] >= 3));
    }
  }

  static void dealing(Table table) {
    try (Dealer dealer = table.dealer("2030-01-01");
         Dealer resumed = table.dealer("2030-01-01", Map.of("skip", "1", "sort", "difficulty"))) {
      show("dealt", dealer.deal());
      say("resumed", resumed.dealMany(2).stream().map(puzzle -> puzzle.hand), resumed.getPosition());
    }
    say("listed", table.list(5000, Map.of("solvable", "yes")).size());
    refused("option", "brutal", () -> table.dealer("", Map.of("level", "brutal")));
    table.close();
    try {
      table.parseHand("3388");
    } catch (IllegalStateException error) {
      say("closed");
    }
  }

  static String reading(Table table, String typed) {
    try {
      return shown(table.lookup(table.parseHand(typed), 24).hand);
    } catch (Make24Exception error) {
      return "error: " + error.getMessage();
    }
  }

  public static void main(String[] args) throws IOException {
    try (Table table = Table.open(args[1], true)) {
      if (args[0].equals("tour")) {
        games(table, args[1]);
        rounds(table);
        dealtPuzzles(table);
        packs(table, args[1]);
        otherRules();
        dealing(table);
        return;
      }
      new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
        String[] row = line.split("\t", -1);
        if (args[0].equals("hands")) say(reading(table, row[0]));
        if (args[0].equals("answers")) say(table.check(table.parseHand(row[0]), row[1], 24).reason);
        if (args[0].equals("deal")) {
          try (Dealer dealer = table.dealer(line)) {
            for (int i = 0; i < 100; ++i) say(dealer.deal().hand);
          }
        }
      });
    }
  }
}
