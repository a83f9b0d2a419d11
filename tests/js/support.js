// scripts/build-js runs these tests in a folder where only the package is installed.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export const source = (path) => join(process.env.MAKE24_SOURCE_DIR, path);
export const tool = createRequire(source("lookup/bindings/js/"));

export const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });
export const failure = (code, cause = /./) => ({ name: "Make24Error", code, message: cause });

export function cases(name) {
  const lines = readFileSync(source(`tests/cases/${name}`), "utf8").split("\n");
  const rows = lines.filter((line) => line !== "" && !line.startsWith("#")).slice(1);
  if (rows.length === 0) throw new Error(`${name} has no cases`);
  return rows.map((row) => row.split("\t"));
}

export function program(...args) {
  const output = execFileSync(process.env.MAKE24_PROGRAM, [...args, "--json"], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return output.trimEnd().split("\n").map((line) => JSON.parse(line));
}
