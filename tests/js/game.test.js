// Games, rounds and dealing. What needs no table is tested through both entries.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as main from "make24";
import * as plain from "make24/plain";
import { failure, program, source } from "./support.js";

const table = await main.Table.classic();
const values = (round) => round.slots.map((slot) => slot && slot.value);

function followHints(round, options) {
  while (!round.won) round.follow(round.hint(options));
  return round.solution;
}

for (const [entry, { Game, Make24Error }] of Object.entries({ main, plain })) {
  test(`${entry}: every preset deals as the program does, and its hints win`, async () => {
    const names = await Game.presets();
    assert.deepEqual(names.map((name) => `${name}.ini`).sort(), readdirSync(source("data/rules")).sort());
    for (const name of names) {
      const game = await Game.fromPreset(name);
      const expected = program("deal", "--live", "--preset", name, "--seed", "二十四", "--count", "3");
      const dealt = game.dealer({ seed: "二十四" }).dealMany(3);
      const puzzleOf = ({ hand, target, solutions }) => ({ name, hand, target, solutions });
      assert.deepEqual(dealt.map(puzzleOf), expected.map(puzzleOf));
      for (const puzzle of dealt) {
        const round = game.round(puzzle);
        assert.deepEqual(values(round), puzzle.fall.map((card) => `${card.value}`));
        const solution = followHints(round);
        assert.ok(game.check(puzzle, solution).correct, `${name}: ${solution}`);
      }
    }
  });

  test(`${entry}: a puzzle brings its target, and no player is held to an assumed 24`, async () => {
    const krypto = await Game.fromPreset("krypto");
    const dealt = JSON.parse(JSON.stringify(krypto.deal({ seed: "2030-01-01" })));
    const targets = [krypto.lookup(dealt).target, krypto.solve(dealt).target, krypto.nearest(dealt).value];
    assert.deepEqual([...targets, ...krypto.reachableTargets(dealt, 10, 10)], [10, 10, 10, 10]);
    assert.deepEqual(krypto.hint(dealt), krypto.hint(dealt.fall.map((card) => card.value), { target: 10 }));
    assert.throws(() => krypto.lookup(dealt.hand), { message: /target/ });
    assert.throws(() => krypto.check({ hand: dealt.hand }, "1"), failure("bad_input", /target/));

    const game = await Game.fromRules({ target: "1-30" });
    assert.equal(game.lookup("3388").target, 24);
    for (const call of [() => game.check("3388", "3+8"), () => game.hint("3 8"), () => game.round("3388")])
      assert.throws(call, { name: "Make24Error", message: /target/ });
  });

  test(`${entry}: the daily puzzle and a solution's key are the same with no table`, async () => {
    const game = await Game.fromRules();
    const [expected] = program("deal", "--day", "2027-07-20");
    for (const dealing of [game, table])
      assert.deepEqual(dealing.deal({ day: "2027-07-20" }).hand, expected.hand);
    assert.throws(() => game.deal({ day: new Date() }), failure("bad_input", /day/));
    const answers = ["10*(5-3)+4", "4+(5-3)*10", "3*10/5*4", "3"];
    const keys = answers.map((answer) => game.check("3 4 5 10", answer).solutionKey);
    assert.deepEqual([keys[0] === keys[1], keys[0] === keys[2], keys[3]], [true, false, null]);
    assert.equal(table.check("3 4 5 10", answers[0]).solutionKey, keys[0]);
  });

  test(`${entry}: rules come from an object or a rule file, and bad ones are refused`, async () => {
    const game = await Game.fromRules({ deck: "1-100", fractions: false, ace: [1, 11], powerLimit: 1000 });
    assert.deepEqual([game.rules.ace, game.rules["power-limit"]], ["1,11", "1000"]);
    assert.deepEqual(game.lookup([100, 76]).solutions, ["100-76"]);
    assert.equal(game.lookup("3 3 8 8").solvable, false);
    const file = await Game.fromRules(readFileSync(source("data/rules/countdown.ini"), "utf8"));
    assert.deepEqual(file.rules, (await Game.fromPreset("countdown")).rules);
    assert.equal((await Game.fromPreset("countdown", { cards: 5 })).deal().hand.length, 5);
    await assert.rejects(Game.fromPreset("cuntdown"), failure("bad_input", /countdown/));
    await assert.rejects(Game.fromRules({ fractons: false }), failure("bad_input", /fractons/));
    await assert.rejects(Game.fromRules(24), Make24Error);
  });

  test(`${entry}: the nearest miss, and a verdict as data and in Chinese`, async () => {
    const game = await Game.fromPreset("countdown");
    const [hand, target] = ["1 3 7 10 25 50", 831];
    const { value, distance, solution } = game.nearest(hand, { target });
    assert.deepEqual([value, distance], [830, 1]);
    assert.equal(game.check(hand, solution, { target }).distance, "1");
    assert.deepEqual(game.reachableTargets(hand, 830, 832), [830, 832]);
    const { reason, detail, cards, message } = game.check(hand, "50*9", { target, language: "zh" });
    assert.deepEqual([reason, detail, cards], ["wrong_cards", "card_foreign", [9]]);
    assert.match(message, /没有 9/);
  });

  test(`${entry}: a round gives the nearest value that is still within reach`, async () => {
    const round = (await Game.fromPreset("countdown")).round([25, 50], { target: 100 });
    assert.equal(round.nearest().value, 75);
    round.merge(0, "*", 1);
    assert.deepEqual(round.nearest(), { value: 1250, distance: 1150, solution: "25*50" });
    assert.equal((await Game.fromRules({ operators: "/" })).round([2, 3]).nearest(), null);
  });

  test(`${entry}: brackets and precedence are kept`, async () => {
    const flat = await Game.fromRules({ brackets: 0 });
    assert.equal(flat.check("1234", "(1+2+3)*4").detail, "too_many_brackets");
    const calculator = await Game.fromRules({ precedence: "left-to-right" });
    assert.equal(calculator.check("1234", "1+2+3*4").correct, true);
    assert.equal(calculator.check("1234", "(1+3)*(2+4)").detail, "not_left_to_right");
  });

  test(`${entry}: a hand may have nine cards, and a deal a range of targets and a least card`, async () => {
    const game = await Game.fromPreset("countdown");
    assert.equal(game.check("1 2 3 4 5 6 7 8 9", "1+2+3+4+5+6+7+8*9", { target: 100 }).correct, true);
    assert.throws(() => game.parseHand("1 2 3 4 5 6 7 8 9 10"), Make24Error);
    for (const { hand, target } of game.dealer({ seed: "s", target: "200-210", minCard: 3 }).dealMany(5))
      assert.ok(target >= 200 && target <= 210 && hand[0] >= 3);
  });

  test(`${entry}: a fixed order is kept, and cards may be negative`, async () => {
    const train = await Game.fromPreset("train");
    assert.deepEqual(train.lookup("4321").hand, [4, 3, 2, 1]);
    assert.equal(train.check([4, 3, 2, 1], "4+3+2+1").correct, true);
    assert.equal(train.check([4, 3, 2, 1], "1+2+3+4").detail, "card_order");
    const round = train.round("4321");
    assert.deepEqual(values(round), ["4", "3", "2", "1"]);
    assert.throws(() => round.merge(0, "+", 2), failure("outside_rules"));
    const red = await Game.fromPreset("red-negative");
    assert.deepEqual(red.lookup("8 -3 1 -1").hand, [-3, -1, 1, 8]);
    assert.equal(red.check([8, -3, 1, -1], "(-3)*8*(-1)*1").correct, true);
  });

  test(`${entry}: a round moves by the rules, undoes, and resumes from its history`, async () => {
    const whole = (await Game.fromPreset("whole-numbers")).round("3388", { language: "zh" });
    assert.throws(() => whole.merge(0, "/", 2), failure("outside_rules", /整数/));
    assert.deepEqual([values(whole), whole.stuck, whole.undo()], [["3", "3", "8", "8"], true, false]);

    const game = await Game.fromRules({ ace: [1, 11], factorial: 13, roots: true, join: true });
    const round = game.round([1, 3, 6, 9], { target: 42, notation: "unicode" });
    assert.deepEqual(round.slots[0].readings, ["1", "11"]);
    round.playAs(0, 11);
    assert.equal(round.apply("sqrt", 3).equation, "√9 = 3");
    assert.equal(round.merge(1, "||", 2).result, "36");
    assert.equal(round.undo(), true);
    assert.equal(round.apply("!", 1).result, "6");
    round.merge(0, "*", 3);
    assert.deepEqual([values(round), round.moves, round.won], [[null, "6", "6", "33"], 3, false]);
    const history = JSON.parse(JSON.stringify(round.history));
    assert.deepEqual(game.round("1 3 6 9", { target: 42, notation: "unicode", history }).slots, round.slots);
  });
}

test("hints follow the easiest solution that has not been found", () => {
  const { hand, solutions } = table.lookup("2 4 10 12");
  const found = new Set();
  for (let rank = 1; rank <= solutions.length; rank++) {
    assert.equal(table.hint(hand, { found }).solvable, true);
    assert.equal(table.check(hand, followHints(table.round(hand), { found })).rank, rank);
    found.add(rank);
  }
  assert.equal(table.hint(hand, { found: [...found] }).step, null);
});

test("a table that keeps no solutions gives one on request", async () => {
  program("generate", "--keep", "none", "-o", "none.db");
  const bare = await main.Table.fromBytes(readFileSync("none.db"));
  assert.deepEqual([bare.lookup("3388").solutions, bare.solve("3388").solutions], [[], ["8/(3-8/3)"]]);
});

test("a pack's puzzles have numbers", async () => {
  writeFileSync("three.txt", "4 4 10 10\n3 3 8 8\n1 1 1 1\n");
  program("generate", "--puzzles", "three.txt", "-o", "three.db");
  const pack = await main.Table.fromBytes(readFileSync("three.db"));
  assert.deepEqual([pack.packSize, pack.lookupNumber(2)], [3, { ...table.lookup("3388"), number: 2 }]);
  assert.deepEqual([pack.lookup("1111").number, pack.deal({ minCard: 4 }).number], [3, 1]);
  assert.deepEqual([table.packSize, table.lookup("3388").number], [0, null]);
  for (const call of [() => pack.lookupNumber(4), () => pack.lookup("1234")])
    assert.throws(call, failure("outside_rules"));
  assert.throws(() => pack.lookupNumber("2"), failure("bad_input", /number/));
});

test("a dealer resumes, filters and sorts, and its cards fall with suits", async () => {
  const dealer = table.dealer();
  dealer.dealMany(7);
  assert.deepEqual(table.deal({ seed: dealer.seed, skip: dealer.position }), dealer.deal());

  const options = { level: ["medium", "hard"], maxCard: 9, needsOperators: "/", sort: "difficulty" };
  const campaign = table.dealer(options).dealMany(10);
  const difficulties = campaign.map((puzzle) => puzzle.difficulty);
  assert.deepEqual(difficulties, [...difficulties].sort((left, right) => left - right));
  for (const { hand, level, neededOperators, fall } of campaign) {
    assert.ok(level !== "easy" && hand[3] <= 9 && neededOperators.includes("/"));
    assert.deepEqual(fall.map((card) => card.value).sort(), hand);
    for (const card of fall)
      assert.match(`${card.rank} ${card.suit}`, /^[A2-9] (spade|heart|diamond|club)s$/);
    assert.equal(new Set(fall.map((card) => card.rank + card.suit)).size, 4);
  }

  const tiles = (await main.Game.fromPreset("countdown")).deal({ largeTiles: 2, fewestCards: "4-5" });
  assert.equal(tiles.hand.filter((tile) => tile > 10).length, 2);
  assert.ok([4, 5].includes(tiles.fewestCards));
  assert.equal(tiles.fall[0].suit, null);
});

test("a table lists its puzzles", () => {
  const all = table.list();
  assert.deepEqual([all.length, table.list({ solvable: true }).length], [1820, 1362]);
  assert.deepEqual(table.list({ skip: 5, count: 2 }), all.slice(5, 7));
  assert.deepEqual(all[0], table.lookup(all[0].hand));
  const easiest = Math.min(...all.map((puzzle) => puzzle.difficulty ?? Infinity));
  assert.equal(table.list({ sort: "difficulty", count: 1 })[0].difficulty, easiest);
});
