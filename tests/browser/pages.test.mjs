// Run by scripts/test-report, which sets MAKE24, MAKE24_CHROMIUM and MAKE24_FIREFOX.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import playwright, { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "make24-report-"));
const browser = await chromium.launch({ executablePath: process.env.MAKE24_CHROMIUM });
// Playwright's `firefox` drives only a build of its own.
const firefox = await playwright._bidiFirefox.launch({ executablePath: process.env.MAKE24_FIREFOX });
const firefoxPage = await firefox.newPage();
after(async () => {
  await browser.close();
  await firefox.close();
  rmSync(folder, { recursive: true });
});

const make24 = (...words) => execFileSync(process.env.MAKE24, words, { cwd: folder, encoding: "utf8" });

// Opens the page that the command writes offline, and fails the test if it errs or asks for another file.
async function openPage(t, command, options = {}) {
  make24(...command, "-o", "page.html");
  const url = pathToFileURL(join(folder, "page.html")).href;
  const page = await browser.newPage({ offline: true, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

// The report of these rules, or another command's page.
function open(t, rules, { command = "report", flags = [], ...options } = {}) {
  make24("generate", "-o", "table.db", ...rules.split(" "));
  return openPage(t, [command, "--db", "table.db", ...flags], options);
}

const phone = { viewport: { width: 375, height: 667 }, hasTouch: true };
const poppler = (pdf, tool, ...words) =>
  execFileSync(tool, ["-", ...words], { input: pdf, encoding: "utf8" });
const A4 = [21, 29.7];
const LETTER = [21.59, 27.94];

// The paper is in centimetres, which Firefox takes Playwright's inches for.
async function pageCount(page, [width, height]) {
  const unit = page === firefoxPage ? "in" : "cm";
  const info = poppler(await page.pdf({ width: width + unit, height: height + unit }), "pdfinfo");
  const [, pages, points] = info.match(/Pages: +(\d+).*Page size: .* x ([\d.]+) pts/s);
  assert.ok(Math.abs((points / 72) * 2.54 - height) < 0.1, info);
  return Number(pages);
}

const status = (page) => page.getByRole("status").innerText();
const texts = (page, selector) => page.locator(selector).allInnerTexts();
const shownHands = (page) => texts(page, "#list tbody tr:not([hidden]) th");

async function search(page, text) {
  await page.getByRole("searchbox").fill(text);
  return shownHands(page);
}

test("the classic report has the known figures, drawn to scale", async (t) => {
  const page = await open(t, "--preset classic");
  assert.deepEqual(await texts(page, "#headline strong"), ["74.84%", "80.46%", "3,017"]);
  const counts = (await texts(page, "#solution_count td.count")).map((text) => parseInt(text));
  assert.deepEqual(counts, [515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]);
  const widths = await page
    .locator("#solution_count .hands i")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  counts.forEach((count, i) => assert.ok(Math.abs(widths[i] - (widths[0] * count) / 515) < 1));
  assert.equal(await page.locator("#card tbody tr").count(), 13);
  assert.equal(await page.locator("#pair tbody td").count(), 13 * 13);
  assert.equal(await page.getByTitle("13 and 13: 39 of 91 hands").innerText(), "43");
  assert.ok(await page.getByRole("img", { name: "Difficulty" }).isVisible());
});

test("the list is searched by cards and words", async (t) => {
  const page = await open(t, "--preset classic");
  assert.equal((await shownHands(page)).length, 50);
  await page.getByRole("button", { name: "Show more" }).click();
  assert.equal((await shownHands(page)).length, 200);
  assert.deepEqual(await search(page, "8, 3 8 3"), ["3 3 8 8"]);
  assert.deepEqual(await texts(page, "#list tr:not([hidden]) code"), ["8/(3-8/3)"]);
  assert.deepEqual(await search(page, "KQ j A"), ["1 11 12 13"]);
  assert.equal((await search(page, "fractions")).length, 16);
  assert.deepEqual(await search(page, "3388"), ["3 3 8 8"]);
  assert.deepEqual(await search(page, "1010 44"), ["4 4 10 10"]);
  assert.deepEqual(await search(page, "3-3-8-8"), ["3 3 8 8"]);
  for (const words of ["unsolvable", "No solution"]) {
    assert.deepEqual((await search(page, words)).slice(0, 2), ["1 1 1 1", "1 1 1 2"]);
    assert.equal(await status(page), "The first 50 of 458 hands with no solution");
  }
  assert.deepEqual(await search(page, "<img src=x>"), []);
  assert.equal(await page.locator("img").count(), 0);
});

test("the search keeps a fixed order, and reads negative cards", async (t) => {
  assert.deepEqual(await search(await open(t, "--preset train --cards 3"), "091"), ["0 9 1"]);
  const page = await open(t, "--deck -11..-1,1-11 --cards 2");
  assert.deepEqual(await search(page, "3 −8"), ["-8 3"]);
  assert.deepEqual(await search(page, "-J A"), ["-11 1"]);
});

test("a tap shows a chart's values within the screen, and a tap elsewhere hides them", async (t) => {
  const page = await open(t, "--target 1-20 --keep none", phone);
  const readout = page.locator("#readout");
  for (const [part, values] of [
    ["#target rect >> nth=1", /^2: 1,758 of 1,820 hands/],
    ["#card tbody tr >> nth=0", /^1: [\d,]+ of 9,100/],
    ["#pair tbody td >> nth=-1", /^13 and 13: [\d,]+ of 1,820/],
  ]) {
    await page.locator(part).tap();
    assert.match(await readout.innerText(), values);
    const box = await readout.boundingBox();
    assert.ok(box.x >= 0 && box.x + box.width <= 375 && box.y >= 0 && box.y + box.height <= 667);
  }
  await page.locator("h1").tap();
  assert.ok(await readout.isHidden());
});

test("only all is printed as 100, and every figure fits its cell", async (t) => {
  const page = await open(t, "--preset five-cards --target 2 --keep none --fractions no");
  const cells = await page
    .locator("#pair tbody td")
    .evaluateAll((all) => all.map((cell) => [cell.innerText, /: ([\d,]+) of \1 /.test(cell.title)]));
  assert.ok(cells.some(([text]) => text === ">99"));
  for (const [text, whole] of cells) assert.equal(text === "100", whole);
  for (const width of [320, 600, 1000]) {
    await page.setViewportSize({ width, height: 700 });
    const fits = (all) => all.every((text) => text.offsetWidth < text.parentElement.clientWidth);
    assert.ok(await page.locator("#pair td span").evaluateAll(fits), `${width} px`);
  }
});

test("the page follows dark mode, but not in print", async (t) => {
  const page = await open(t, "--cards 3", { colorScheme: "dark" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await paper(), "rgb(20, 24, 30)");
  await page.emulateMedia({ media: "print" });
  assert.equal(await paper(), "rgb(255, 255, 255)");
});

test("a comparison has a row for each rule set, and fits a phone", async (t) => {
  const page = await openPage(t, ["compare", "--vary", "fractions=yes no", "--vary", "cards=4 9"], phone);
  assert.equal(await page.locator("tbody tr").count(), 4);
  assert.equal(await page.locator(".refused").count(), 2);
  assert.deepEqual(await texts(page, "td .hands"), ["74.84%\nhighest", "73.96%\nlowest"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("a comparison marks the highest and the lowest, and its headings sort", async (t) => {
  const page = await openPage(t, ["compare", "--vary", "target=24 x 2 100", "--cards", "3"]);
  const names = async () => (await texts(page, "tbody th")).join(" ").replaceAll("target=", "");
  const extremes = await page.locator("#extremes").innerText();
  assert.match(extremes, /by hand, the highest is target=2 .* lowest is target=100 /);
  assert.deepEqual(await texts(page, "tr:has(.hands .highest) th"), ["target=2"]);
  for (const [heading, order] of [
    ["By deal", "2 24 100 x"],
    ["By deal", "100 24 2 x"],
    ["Rule set", "2 24 100 x"],
  ]) {
    await page.getByRole("button", { name: heading }).click();
    assert.equal(await names(), order);
  }
});

const everyRule =
  "--deck -2..3x2 --cards 3 --order fixed --ace 1,11 --join yes --roots yes --factorial 4 --operators +-*/^";
for (const [rules, flags, sheetPages, keyPages] of [
  ["--preset classic", [], 2, 1],
  ["--preset classic", ["--count", "30", "--language", "zh", "--title", "四年级".repeat(40)], 2, 1],
  ["--preset countdown --deck 1-4x2,25,50,75,100 --target 101-120", ["--count", "31"], 4, 2],
  [`${everyRule} --fractions no --keep one`, ["--count", "30", "--title", "Long ".repeat(30)], 2, 1],
]) {
  test(`a worksheet's pages hold, and its key starts a new sheet: ${rules} ${flags[1] ?? ""}`, async (t) => {
    const page = await open(t, rules, { command: "export", flags: ["--seed", "1", ...flags] });
    assert.equal(await page.locator("section:not(.key)").count(), sheetPages);
    const titles = await texts(page, "section header > :first-child");
    assert.deepEqual(titles, Array(sheetPages + keyPages).fill(await page.title()));
    await firefoxPage.goto(page.url());
    const letterLess10mm = [LETTER[0], LETTER[1] - 1];
    for (const paper of [A4, LETTER, letterLess10mm])
      for (const printer of [page, firefoxPage])
        assert.equal(await pageCount(printer, paper), sheetPages + keyPages);
  });
}

test("the key's command makes the sheet again when it is copied from the printed page", async (t) => {
  const title = "Class 4: Ann's sheet for the first week of the spring term";
  const flags = ["--title", title, "--level", "easy,medium"];
  const page = await openPage(t, ["export", "--cards", "3", "--sort", "difficulty", ...flags]);
  const [, command] = poppler(await page.pdf(), "pdftotext", "-").match(/make24( export.*worksheet\.html)/s);
  assert.match(command, /\n/);
  execFileSync("sh", ["-c", `"$MAKE24"${command}`], { cwd: folder });
  assert.deepEqual(readFileSync(join(folder, "worksheet.html")), readFileSync(join(folder, "page.html")));
});

test("without JavaScript the whole list shows", async (t) => {
  const page = await open(t, "--preset one-to-nine", { javaScriptEnabled: false });
  assert.equal((await shownHands(page)).length, 495);
  assert.ok(await page.locator("#search").isHidden());
});

test("print keeps the charts and drops the controls", async (t) => {
  const page = await open(t, "--preset classic");
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("#search").isHidden());
  assert.ok(await page.locator("#pair table").isVisible());
  const pages = await pageCount(page, A4);
  assert.ok(pages >= 2 && pages <= 7, `${pages} pages`);
});

test("one target is marked among many", async (t) => {
  const page = await open(t, "--target 1-100 --keep none", { flags: ["--target", "36"] });
  assert.match(await page.locator("#headline").innerText(), /1,270 of 1,820 hands/);
  assert.match(await page.locator("#target .note").innerText(), /the highest is 2 \(96\.6%\)/);
  const mark = await page.locator("#target text.mark").boundingBox();
  const column = await page.locator("#target rect", { hasText: /^36:/ }).boundingBox();
  assert.ok(Math.abs(mark.x + mark.width / 2 - (column.x + column.width / 2)) < 1);
});

test("the list has all of train's hands", async (t) => {
  const page = await open(t, "--preset train --keep none");
  await search(page, "no solution");
  assert.equal(await status(page), "The first 50 of 4,122 hands with no solution");
});

test("a larger table's list is a fair sample, and its advice answers by the table's rules", async (t) => {
  const page = await open(t, "--preset train --deck 0-11 --keep none");
  assert.match(await page.locator("#hands .note").first().innerText(), /10,000 of 20,736 hands/);
  const hands = await page.locator("#list tbody th").allTextContents();
  for (let last = 0; last < 12; last++)
    assert.ok(Math.abs(hands.filter((hand) => hand.endsWith(` ${last}`)).length - 10000 / 12) < 80);
  const absent = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    .map((card) => `${card} 0 0 10`)
    .find((hand) => !hands.includes(hand));
  assert.deepEqual(await search(page, absent), []);
  const advice = await status(page);
  const [, command] = advice.match(/is in the table, but not in this sample\. Run: make24 (.*)/);
  assert.match(make24(...command.split(" "), "--json"), /"target":10,"solvable":true/);
  await search(page, "1 1 1 14");
  assert.equal(await status(page), "No hand of this table holds 1 1 1 14.");
});

test("the search says what the page cannot search", async (t) => {
  const page = await open(t, "--target 1-100 --keep none");
  for (const words of ["no solution", "hard"]) {
    await search(page, words);
    const refusal = RegExp(`^This page cannot search for “${words}”.*report --db table.db --target N`);
    assert.match(await status(page), refusal);
  }
  const unrated = await open(t, "--cards 3 --keep one");
  await search(unrated, "hard");
  assert.equal(await status(unrated), "This page cannot search for “hard”.");
});

test("a pack's list is in its order, and is searched by number and target", async (t) => {
  writeFileSync(join(folder, "pack.csv"), "hand,target\n3 3 8 8,24\n1 1 1 1,50\n1 2 3 4,24\n");
  const page = await open(t, "--target 1-50 --puzzles pack.csv", phone);
  assert.deepEqual(await shownHands(page), ["3 3 8 8", "1 1 1 1", "1 2 3 4"]);
  assert.deepEqual(await search(page, "#3"), ["1 2 3 4"]);
  assert.deepEqual(await search(page, "1 = 24"), ["1 2 3 4"]);
  assert.deepEqual(await search(page, "no solution"), ["1 1 1 1"]);
  assert.equal(await status(page), "1 puzzle with no solution");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("a phone shows each solution of a Countdown pack on one line", async (t) => {
  writeFileSync(join(folder, "pack.csv"), "hand,target\n3 6 25 50 75 100,952\n3 4 7 9 10 100,967\n");
  const page = await open(t, "--preset countdown --puzzles pack.csv", phone);
  const heights = await page.locator("#list code").evaluateAll((all) => all.map((code) => code.offsetHeight));
  assert.ok(heights.length > 2 && Math.max(...heights) < 25, `${heights}`);
  assert.doesNotMatch(await page.locator("#finder").innerText(), /fractions/);
});

test("the heat map has every card of red-negative", async (t) => {
  const page = await open(t, "--preset red-negative --cards 3 --keep none");
  assert.equal(await page.locator("#pair tbody tr").count(), 26);
});

for (const rules of [
  "--preset classic",
  "--target 1-100 --deck 1-6x4",
  "--preset countdown --deck 1-4x2,25,50,75,100",
  "--deck 6x4",
  "--deck -13..-10x2",
  "--preset red-negative --cards 2 --target -20..20",
  "--deck 871-1000 --cards 2 --target 1-10,1000000000 --keep none",
  "--deck 30-40 --cards 2 --target 1-1200 --keep none",
  "--deck 1-3x4 --target 1000",
]) {
  test(`it fits a phone: ${rules}`, async (t) => {
    const page = await open(t, rules, phone);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    assert.doesNotMatch(await page.locator("main").innerHTML(), /\b(nan|inf)\b/i);
    const overlaps = await page.locator(".tick ~ .tick").evaluateAll((ticks) =>
      ticks.filter((tick) => {
        const before = tick.previousElementSibling.previousElementSibling.getBoundingClientRect();
        return before.right > tick.getBoundingClientRect().left;
      }).length,
    );
    assert.equal(overlaps, 0);
  });
}
