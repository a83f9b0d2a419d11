// The entries where much of a browser is missing: Hermes, which is React Native's engine, and jsdom.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { test } from "node:test";
import * as main from "make24";
import { cases, source, tool } from "./support.js";

/** Each host runs this text as it stands, so it has no syntax that Hermes lacks. */
async function play(make24, answers) {
  const classic = await make24.Game.fromRules();
  const countdown = await make24.Game.fromPreset("countdown");
  const round = classic.round("3 3 8 8", { notation: "unicode" });
  while (!round.won) round.follow(round.hint());
  const results = {
    slots: round.slots,
    dealt: classic.dealer({ seed: "二十四 🂡" }).dealMany(5),
    nearest: countdown.nearest("1 3 7 10 25 50", { target: 831 }),
    verdicts: answers.map((row) => classic.check(row[0], row[1], { language: "zh" })),
  };
  try {
    classic.hint([8, 1 / 3]);
  } catch (error) {
    const typed = error instanceof make24.Make24Error && error instanceof Error;
    results.refusal = [typed, error.code, error.message];
  }
  return JSON.stringify(results);
}

const answers = cases("answers.tsv").map((row) => row.slice(0, 2));
const expected = JSON.parse(await play(main, answers));
const call = `(${play})(make24, ${JSON.stringify(answers)})`;

/** The file that React Native's bundler takes. Up to React Native 0.78 it ignores "exports". */
function resolvedByMetro(name, readsExports) {
  const getPackage = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : null);
  const getPackageForModule = (path) => {
    let rootPath = path;
    while (!existsSync(join(rootPath, "package.json"))) rootPath = dirname(rootPath);
    const packageJson = getPackage(join(rootPath, "package.json"));
    return { rootPath, packageJson, packageRelativePath: relative(rootPath, path) };
  };
  const context = {
    originModulePath: resolve("App.js"),
    assetExts: new Set(),
    sourceExts: ["js", "jsx", "json", "ts", "tsx"],
    mainFields: ["react-native", "browser", "main"],
    nodeModulesPaths: [],
    unstable_enablePackageExports: readsExports,
    unstable_conditionNames: ["require", "react-native"],
    unstable_conditionsByPlatform: {},
    getPackage,
    getPackageForModule,
    doesFileExist: existsSync,
    fileSystemLookup: (realPath) =>
      existsSync(realPath) ? { exists: true, type: statSync(realPath).isFile() ? "f" : "d", realPath } : {},
  };
  const whole = tool("metro-resolver/src/createDefaultContext")(context);
  return tool("metro-resolver").resolve(whole, name, "android").filePath;
}

test("Metro finds the plain entry, which plays in Hermes just as it is shipped", () => {
  const entry = resolvedByMetro("make24/plain", false);
  assert.equal(resolvedByMetro("make24/plain", true), entry);
  writeFileSync(
    "hermes.js",
    `if (this.WebAssembly || this.TextDecoder || this.Blob || this.DecompressionStream) throw "too easy";
     var exports = {}, make24 = exports;
     ${readFileSync(entry, "utf8")}
     ${call}.then(print, function (error) { print(error.stack); });`,
  );
  const system = process.platform === "darwin" ? "osx" : "linux64";
  const hermes = tool.resolve(`hermes-engine-cli/${system}-bin/hermes`);
  const output = execFileSync(hermes, ["-w", "hermes.js"], { encoding: "utf8" });
  assert.match(output, /^\{/);
  assert.deepEqual(JSON.parse(output), expected);
  assert.deepEqual([expected.nearest.value, expected.refusal[0]], [830, true]);
});

test("the main entry plays inside a jsdom window, and opens bytes from outside it", async () => {
  const bundling = { entryPoints: ["node_modules/make24/index.js"], globalName: "make24", write: false };
  const [bundle] = tool("esbuild").buildSync({ ...bundling, bundle: true }).outputFiles;
  const { window } = new (tool("jsdom").JSDOM)("", { runScripts: "outside-only" });
  window.eval(`${bundle.text}\nwindow.make24 = make24;`);
  assert.deepEqual(JSON.parse(await window.eval(call)), expected);
  const { Table } = window.make24;
  const bytes = new Uint8Array(readFileSync(source("data/classic.db")));
  for (const table of [await Table.classic(), await Table.fromBytes(bytes.buffer)])
    assert.equal(table.lookup("3388").solutions[0], "8/(3-8/3)");
});
