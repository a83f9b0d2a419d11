// Plays the page that scripts/play serves.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Table } from "make24";
import { program, source, tool } from "./support.js";

const table = await Table.classic();
const DAY = "2030-05-17";

async function addressOf(server) {
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  for await (const line of createInterface(server.stdout)) {
    const found = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
    if (found) return found[0];
  }
  throw new Error(`scripts/play served nothing:\n${log}`);
}

/** By place, with null for an empty one. */
const values = (page) =>
  page.$$eval("#cards b", (faces) => faces.map((face) => face.textContent.replace("−", "-") || null));
const status = (page) => page.getByRole("status").textContent();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const tapping = (page) => ({
  card: (place) => page.locator("#cards button").nth(place).tap(),
  sign: (sign) => page.locator(`#operators [value="${sign}"]`).tap(),
});
const pressing = (page) => ({
  card: (place) => page.keyboard.press("asdf"[place]),
  sign: (sign) => page.keyboard.press(sign),
});

async function merge(page, hands, from, sign, to) {
  await hands.card(from);
  await hands.sign(sign);
  await hands.card(to);
}

async function play(page, hands, solution) {
  for (const { left, operator, right } of table.steps(solution)) {
    const cards = await values(page);
    const from = cards.indexOf(left);
    await merge(page, hands, from, operator, cards.findIndex((value, at) => value === right && at !== from));
  }
}

test("the playable page", async (suite) => {
  const server = spawn(source("scripts/play"), ["0"]);
  suite.after(() => server.kill());
  const address = await addressOf(server);
  const browser = await tool("playwright-core").chromium.launch({
    executablePath: process.env.MAKE24_CHROMIUM || `${execSync("command -v chromium")}`.trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  suite.after(() => browser.close());
  const [daily] = program("deal", "--seed", DAY);

  const visit = (name, device, use) =>
    suite.test(name, async () => {
      // There it is already DAY, while in UTC it is still the day before.
      const page = await browser.newPage({ ...device, timezoneId: "Asia/Tokyo" });
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
      await page.clock.setFixedTime(`${DAY}T01:00:00+09:00`);
      await page.goto(address);
      await page.getByText("Make 24 from").waitFor();
      await use(page);
      assert.deepEqual(faults, []);
      await page.close();
    });
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

  await visit("the daily puzzle is played by tapping, with undo and a hint", phone, async (page) => {
    await button(page, "Daily").tap();
    const dealt = daily.hand.map(String);
    assert.deepEqual(await values(page), dealt);
    await merge(page, tapping(page), 0, "+", 1);
    assert.deepEqual(await values(page), [null, `${daily.hand[0] + daily.hand[1]}`, dealt[2], dealt[3]]);
    await button(page, "Undo").tap();
    assert.deepEqual(await values(page), dealt);

    await button(page, "Hint").tap();
    assert.equal(await status(page), `Try ${table.hint(daily.hand, { notation: "unicode" }).step.text}.`);
    assert.equal(await page.locator(".hinted").count(), 2);

    await play(page, tapping(page), daily.solutions[0]);
    assert.match(await status(page), /That’s 24/);
    assert.equal(await page.textContent("#progress"), `1 of ${daily.solutions.length} found`);
    await page.getByText("All solutions").tap();
    assert.equal(await page.locator("li:visible").count(), daily.solutions.length);
    assert.equal(await page.locator("li:first-child mark").count(), 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  });

  await visit("each level is played by keyboard", {}, async (page) => {
    for (const level of ["Easy", "Medium", "Hard"]) {
      await button(page, level).press("Enter");
      await page.keyboard.press("n");
      const puzzle = table.lookup((await values(page)).map(Number));
      assert.equal(puzzle.level, level.toLowerCase());
      await play(page, pressing(page), puzzle.solutions[0]);
      assert.match(await status(page), /That’s 24/, puzzle.solutions[0]);
    }
  });

  await visit("a dead end and a division by zero are explained", {}, async (page) => {
    const paired = ([first, second]) => first === second;
    while (!paired(await values(page))) await page.keyboard.press("n");
    await merge(page, pressing(page), 0, "-", 1);
    const before = await values(page);
    await merge(page, pressing(page), 2, "/", 1);
    assert.match(await status(page), /divide by zero/);
    assert.deepEqual(await values(page), before);
    await merge(page, pressing(page), 2, "*", 1);
    await page.keyboard.press("h");
    assert.match(await status(page), /no way to 24/);
  });

  await visit("typed answers are judged, and stay text", {}, async (page) => {
    await button(page, "Daily").click();
    const answer = async (text) => {
      await page.getByLabel("Type an answer").fill(text);
      await page.keyboard.press("Enter");
      return (await status(page)).toLowerCase();
    };
    for (const wrong of ["1+1", "<img src=x>"])
      assert.equal(await answer(wrong), table.check(daily.hand, wrong).message.toLowerCase());
    assert.equal(await page.locator("img").count(), 0);
    assert.match(await answer(daily.solutions[0]), /that’s 24/);
    await page.keyboard.type(`(${daily.solutions[0]})\n`);
    assert.match(await status(page), /you had found/);
  });
});
