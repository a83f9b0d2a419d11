// Run by scripts/test-report, which sets MAKE24 and MAKE24_CHROMIUM.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "make24-report-"));
const browser = await chromium.launch({ executablePath: process.env.MAKE24_CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const make24 = (...words) => execFileSync(process.env.MAKE24, words, { cwd: folder, encoding: "utf8" });

// Opens the report of these rules offline, and fails the test if the page errs or asks for another file.
async function open(t, rules, { flags = [], ...options } = {}) {
  make24("generate", "-o", "table.db", ...rules.split(" "));
  make24("report", "--db", "table.db", "-o", "report.html", ...flags);
  const url = pathToFileURL(join(folder, "report.html")).href;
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

const texts = (page, selector) => page.locator(selector).allInnerTexts();
const shownHands = (page) => texts(page, "#list tbody tr:not([hidden]) th");

async function search(page, text) {
  await page.getByRole("searchbox").fill(text);
  return shownHands(page);
}

test("the classic report has the known figures, drawn to scale", async (t) => {
  const page = await open(t, "--preset classic");
  assert.deepEqual(await texts(page, "#headline strong"), ["74.84%", "80.46%", "3,017"]);
  const counts = (await texts(page, "#counts td.count")).map((text) => parseInt(text));
  assert.deepEqual(counts, [515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]);
  const widths = await page
    .locator("#counts .hands i")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  counts.forEach((count, i) => assert.ok(Math.abs(widths[i] - (widths[0] * count) / 515) < 1));
  assert.equal(await page.locator("#cards tbody tr").count(), 13);
  assert.equal(await page.locator("#pairs tbody td").count(), 13 * 13);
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
  await search(page, "unsolvable");
  assert.equal(await page.getByRole("status").innerText(), "The first 50 of 458 hands with unsolvable");
  assert.deepEqual(await search(page, "<img src=x>"), []);
  assert.equal(await page.locator("img").count(), 0);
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
  assert.ok(await page.locator("#pairs table").isVisible());
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  assert.ok(pages >= 2 && pages <= 6, `${pages} pages`);
});

test("one target is marked among many", async (t) => {
  const page = await open(t, "--target 1-100 --keep none", { flags: ["--target", "36"] });
  assert.match(await page.locator("#headline").innerText(), /1,270 of 1,820 hands/);
  assert.match(await page.locator("#targets .note").innerText(), /the highest is 2 \(96\.6%\)/);
  const mark = await page.locator("#targets .mark").boundingBox();
  const column = await page.locator("#targets rect", { hasText: /^36:/ }).boundingBox();
  assert.ok(Math.abs(mark.x + mark.width / 2 - (column.x + column.width / 2)) < 1);
});

test("a large table's list is capped, and says so", async (t) => {
  const page = await open(t, "--preset five-cards --keep none --fractions no");
  assert.equal(await page.locator("#list tbody tr").count(), 2000);
  assert.match(await page.locator("#hands").innerText(), /2,000 of 6,188 hands/);
});

for (const rules of [
  "--preset classic",
  "--target 1-100 --deck 1-6x4",
  "--preset countdown --deck 1-4x2,25,50,75,100",
  "--deck 6x4",
  "--deck 871-1000 --cards 2 --target 1-10,1000000000 --keep none",
  "--deck 30-40 --cards 2 --target 1-1200 --keep none",
  "--deck 1-3x4 --target 1000",
]) {
  test(`it fits a phone: ${rules}`, async (t) => {
    const page = await open(t, rules, { viewport: { width: 375, height: 667 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    assert.doesNotMatch(await page.locator("main").innerHTML(), /\b(nan|inf)\b/i);
    const overlaps = await page.locator(".tick + .tick").evaluateAll((ticks) =>
      ticks.filter((tick) => {
        const before = tick.previousElementSibling.getBoundingClientRect();
        return before.right > tick.getBoundingClientRect().left;
      }).length,
    );
    assert.equal(overlaps, 0);
  });
}
