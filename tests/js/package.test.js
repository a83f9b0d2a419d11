import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Game, Make24Error, Table, version } from "make24";
import { cases, failure, node, program, source, tool } from "./support.js";

// Every instance's memory, for the test of leaks.
const memories = [];
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memories.push(instance.exports?.memory);
  return instance;
};

const table = await Table.classic();

test("every answer case gets its reason", () => {
  for (const [hand, answer, reason] of cases("answers.tsv")) {
    const verdict = table.check(hand, answer);
    assert.deepEqual([verdict.reason, verdict.correct], [reason, reason === "correct"], answer);
  }
});

test("every hand case gets its reading", () => {
  for (const [typed, reading] of cases("hands.tsv")) {
    if (!reading.startsWith("error")) assert.equal(table.parseHand(typed).join(" "), reading, typed);
    else assert.throws(() => table.lookup(typed), { code: /^(bad_input|outside_rules)$/ }, typed);
  }
});

test("seeded deals are the program's", () => {
  for (const [options, flags] of [
    [{ seed: "2026-01-01" }, []],
    [{ seed: "二十四 🂡", level: "hard" }, ["--level", "hard"]],
    [{ seed: "a", minSolutions: 2, maxSolutions: 3 }, ["--min-solutions", "2", "--max-solutions", "3"]],
    [{ seed: "b", needsFractions: true }, ["--needs-fractions", "yes"]],
    [{ seed: "c", unsolvableShare: 0.3, weighting: "deck" }, ["--unsolvable-share=30%", "--weighting=deck"]],
    [{ seed: "d", unsolvableShare: "natural" }, ["--unsolvable-share", "natural"]],
  ]) {
    const expected = program("deal", "--seed", options.seed, "--count", "1500", ...flags);
    assert.equal(expected.length, 1500);
    const dealer = table.dealer(options);
    for (const puzzle of expected) {
      const dealt = dealer.deal();
      for (const key of ["hand", "target", "solvable", "solutions", "difficulty", "level"])
        assert.deepEqual(dealt[key], puzzle[key]);
      assert.equal(dealt.solutionCount, puzzle.solution_count);
      assert.equal(dealt.needsFractions, puzzle.needs_fractions);
    }
    const [first] = table.dealer(options);
    assert.deepEqual([first.hand, table.deal(options).hand], [expected[0].hand, expected[0].hand]);
  }
  assert.ok(new Set(Array.from({ length: 20 }, () => table.deal().hand.join())).size > 1);
});

test("the table and the version are the program's", () => {
  const [info] = program("info");
  assert.deepEqual([table.digest, table.rules], [info.digest, info.rules]);
  assert.equal(JSON.parse(readFileSync("node_modules/make24/package.json")).version, version);
  assert.ok(`${execFileSync(process.env.MAKE24_PROGRAM, ["--version"])}`.includes(version));
});

test("results are plain values", () => {
  const puzzle = table.lookup([8, 3, 8, 3]);
  assert.deepEqual(JSON.parse(JSON.stringify(puzzle)), puzzle);
  assert.deepEqual([puzzle.solutions, puzzle.neededOperators, puzzle.deals], [["8/(3-8/3)"], "-/", 36]);
  assert.equal(table.check("3388", "8/(3-8/3)").rank, 1);
  assert.equal(table.check("3388", "3/8-3-8").value, "-85/8");
  assert.equal(table.check("3388", "8÷÷3").position, 3);
  const step = { left: "8", operator: "/", right: "1/3", result: "24" };
  assert.deepEqual(table.hint(["1/3", 8]), {
    solvable: true,
    step: { ...step, text: "8/(1/3)", equation: "8/(1/3) = 24" },
    leftIndex: 1,
    rightIndex: 0,
  });
  assert.equal(table.hint([20, -4]).step.result, "24");
  assert.deepEqual(table.hint("1 1"), { solvable: false, step: null, leftIndex: null, rightIndex: null });
  assert.deepEqual(table.steps("8/(3-8/3)").map(({ result }) => result), ["8/3", "1/3", "24"]);
  assert.match(table.reprint("8/(3-8/3)", { notation: "latex" }), /8 \\div/);
});

test("another table opens from bytes, and a damaged one does not", async () => {
  program("generate", "--deck", "1-9x3", "--cards", "3", "--target", "10,11", "--keep", "one", "-o", "o.db");
  const bytes = readFileSync("o.db");
  const shifted = Buffer.concat([Buffer.of(1), bytes]).subarray(1);
  for (const form of [bytes, new Uint8Array(bytes).buffer, shifted]) {
    const other = await Table.fromBytes(form);
    assert.equal(other.check([1, 2, 5], "1*2*5", { target: 10 }).correct, true);
    assert.equal(other.lookup([1, 2, 5], { target: 11 }).level, null);
    assert.throws(() => other.lookup([1, 2, 5]), { message: /target/ });
  }
  const classic = readFileSync(source("data/classic.db"), "latin1");
  const damaged = Buffer.from(classic.replaceAll("8/(3-8/3)", "9/(3-8/3)"), "latin1");
  for (const bad of [new Uint8Array(), Buffer.from("text"), bytes.subarray(0, -1), damaged])
    await assert.rejects(Table.fromBytes(bad), failure("unreadable_table"));
  await assert.rejects(Table.fromBytes("o.db"), failure("bad_input", /bytes/));
});

test("a table opens with a game's own tables in it, though they use what this SQLite lacks", async () => {
  copyFileSync(source("data/classic.db"), "own.db");
  execFileSync("sqlite3", [
    "own.db",
    `CREATE TABLE scores(day TEXT CHECK (day = date(day)), name TEXT CHECK (name REGEXP '^[a-z]+$'),
                         week TEXT AS (strftime('%W', day)), saved TEXT DEFAULT (date('now')));
     CREATE INDEX by_day ON scores(date(day));
     INSERT INTO scores(day, name) VALUES ('2030-01-01', 'ann');`,
  ]);
  const own = await Table.fromBytes(readFileSync("own.db"));
  assert.deepEqual([own.digest, own.lookup("3388").solutions], [table.digest, ["8/(3-8/3)"]]);
});

test("bad arguments are refused by name", () => {
  assert.throws(() => table.lookup("banana"), Make24Error);
  for (const [call, code, cause] of [
    [() => table.lookup([1, 2, 3, 14]), "outside_rules", /14/],
    [() => table.lookup([1, 2, 3, 4], { target: 25 }), "outside_rules", /25/],
    [() => table.lookup([1, 2, 3, 4.5]), "bad_input", /4\.5/],
    [() => table.lookup([1, 2, 3, 2 ** 32 + 4]), "bad_input", /32 bits/],
    [() => table.lookup([1, 2, 3, 4], 10), "bad_input", /options/],
    [() => table.lookup([1, 2, 3, 4], { traget: 10 }), "bad_input", /traget/],
    [() => table.lookup(), "bad_input", /hand/],
    [() => table.check("1234", 24), "bad_input", /answer/],
    [() => table.steps("1/0"), "bad_input", /zero/],
    [() => table.reprint("1+2", { notation: "roman" }), "bad_input", /roman/],
    [() => table.deal({ level: "brutal" }), "bad_input", /brutal/],
    [() => table.deal({ levle: "easy" }), "bad_input", /levle/],
    [() => table.deal({ minSolutions: 1000 }), "empty_pool"],
    [() => table.hint([8, 1 / 3]), "bad_input", /not exact.*"1\/3"/],
    [() => table.hint([-8 / 3, 9]), "bad_input", /"-8\/3"/],
    [() => table.hint([8, NaN]), "bad_input", /NaN/],
    [() => table.hint([8, 1e30]), "bad_input", /text/],
    [() => table.hint("1234", { found: 1 }), "bad_input", /found/],
    [() => table.check("1234", "1", { language: "fr" }), "bad_input", /fr/],
    [() => table.dealer().dealMany(-1), "bad_input", /count/],
    [() => table.round("1234").merge(0, "%", 1), "bad_input", /%/],
    [() => table.round("1234").merge("0", "+", 1), "bad_input", /slot/],
    [() => table.round("1234", { history: [["cheat"]] }), "bad_input", /cheat/],
  ])
    assert.throws(call, failure(code, cause), `${call}`);
  assert.equal(table.check("1234", "1*2*3*4\0+1").reason, "syntax");
  assert.equal(table.check("1234", "1*2*\ud83c3*4").reason, "syntax");
  assert.equal(table.hint([48, 0.5]).step.result, "24");
  assert.equal(table.check("1234", "1".repeat(20_000_000)).reason, "too_long");
});

test("a closed table or dealer says so, and leaves the others alone", async () => {
  const own = await Table.classic();
  const [first, second] = [own.dealer(), own.dealer()];
  first.close();
  first.close();
  assert.throws(() => first.deal(), failure("closed"));
  assert.equal(second.deal().solvable, true);
  own.close();
  own.close();
  for (const call of [() => own.lookup("1234"), () => own.deal(), () => second.deal()])
    assert.throws(call, failure("closed"));
  second.close();
  assert.equal(table.lookup("1234").solvable, true);
});

test("calls leave nothing behind in the module's memory", async () => {
  const own = await Table.classic();
  const dealer = own.dealer({ level: "hard" });
  const round = () => {
    const { hand, solutions } = own.lookup(dealer.deal().hand.join(" "));
    own.check(hand, own.reprint(solutions[0]));
    own.hint([8, own.steps("1/3")[0].result]);
    own.nearest(hand);
    own.list({ count: 2 });
    assert.throws(() => own.lookup("banana"));
    assert.throws(() => own.dealer({ level: "brutal" }));
    assert.throws(() => own.check([1, 2, 3, 14], solutions[0]));
  };
  // The heap's untouched end is all zero, so the last byte in use shows even a small leak.
  const used = () => new Uint8Array(memories.at(-1).buffer).findLastIndex((byte) => byte !== 0);
  const play = (rounds) => {
    for (let count = 0; count < rounds; count++) round();
    for (let count = 0; count < 20; count++) own.deal();
    return used();
  };
  const before = play(500);
  assert.ok(play(3000) - before < 16_000);
});

test("dealers and rounds dropped in a tight loop take little memory, and harm no others", async () => {
  const own = await Table.classic();
  const [dealer, round] = [own.dealer({ skip: 2 }), own.round("3388")];
  const expected = own.dealer({ seed: dealer.seed }).dealMany(4).slice(2);
  assert.deepEqual(dealer.deal(), expected[0]);
  round.merge(2, "/", 0);
  for (let count = 0; count < 3000; count++) own.dealer();
  for (let count = 0; count < 100_000; count++) own.round([1, 2, 3, 4]);
  assert.ok(memories.at(-1).buffer.byteLength < 48 * 2 ** 20);
  assert.deepEqual([dealer.deal(), round.slots[0].value], [expected[1], "8/3"]);
  assert.ok(round.undo());

  // Each of these dealers takes megabytes.
  const countdown = await Game.fromPreset("countdown");
  for (let count = 0; count < 200; count++) countdown.dealer();
  assert.ok(memories.at(-1).buffer.byteLength < 48 * 2 ** 20);
});

test("the README's examples print what they say", () => {
  const readme = readFileSync("node_modules/make24/README.md", "utf8");
  const examples = [...readme.matchAll(/```js\n(.*?)```/gs)];
  assert.ok(examples.length > 0);
  const [, commands] = /```sh\n(make24 .*?)```/s.exec(readme);
  execFileSync("bash", ["-eo", "pipefail", "-c", `make24() { "$MAKE24_PROGRAM" "$@"; }; ${commands}`]);
  const served = `import fs from "fs"; const fetch = async (path) => new Response(fs.readFileSync(path));`;
  for (const [, code] of examples) {
    const promised = [...code.matchAll(/^console.*\/\/ (.*)$/gm)].map((match) => `${match[1]}\n`);
    assert.equal(node("--input-type=module", "--eval", served + code), promised.join(""));
  }
});

test("the types serve a strict TypeScript project, and a bundler needs no settings", () => {
  writeFileSync(
    "game.ts",
    `import { type Puzzle, Table } from "make24";
     import { Game, type Round } from "make24/plain";
     export const round: Round = (await Game.fromRules({ fractions: false })).round("1234");
     const table = await Table.classic();
     export const game: Game = table;
     const puzzle: Puzzle = table.lookup([3, 3, 8, 8]);
     // @ts-expect-error: no such level
     export const never = () => table.dealer({ level: "brutal" }).deal();
     console.log(puzzle.solutions[0]);`,
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022,dom"];
  node(tool.resolve("typescript/bin/tsc"), ...flags, "game.ts");
  tool("esbuild").buildSync({ entryPoints: ["game.ts"], bundle: true, format: "esm", outfile: "bundle.js" });
  assert.equal(node("bundle.js"), "8/(3-8/3)\n");
});

test("the plain entry and its types serve a CommonJS project", () => {
  for (const [module, resolution] of [["node16", "node16"], ["commonjs", "node10"]]) {
    writeFileSync(
      "old.cts",
      `import { Game } from "make24/plain";
       Game.fromRules().then((game: Game) => console.log(game.lookup("3388").solutions[0]));`,
    );
    const flags = ["--strict", "--module", module, "--moduleResolution", resolution, "--target", "es2022"];
    node(tool.resolve("typescript/bin/tsc"), ...flags, "old.cts");
    assert.equal(node("old.cjs"), "8/(3-8/3)\n");
  }
});
