// Plays the page that scripts/play serves.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Game, Table } from "make24";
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
const ready = (page) => page.locator("#cards b").first().waitFor({ state: "attached" });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const tapping = (page) => ({
  card: (place) => page.locator("#cards button").nth(place).tap(),
  sign: (sign) => page.locator(`#operators [value="${sign}"]`).tap(),
});
const pressing = (page) => ({
  card: (place) => page.keyboard.press("asdf"[place]),
  sign: (sign) => page.keyboard.press(sign),
});

/** The place of the picked card, or -1. */
const picked = (page) =>
  page.$$eval("#cards button", (cards) => cards.findIndex((card) => card.ariaPressed === "true"));

async function answer(page, text) {
  await page.locator("#answer").fill(text);
  await page.keyboard.press("Enter");
  return (await status(page)).toLowerCase();
}

/** The selectors among these that match something which is not wholly on the screen, or overflows. */
const unfit = (page, ...selectors) =>
  page.evaluate((all) => {
    const fits = (node) => {
      const { top, left, right, bottom } = node.getBoundingClientRect();
      const inside = top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
      return inside && node.scrollWidth <= node.clientWidth;
    };
    return all.filter((selector) => ![...document.querySelectorAll(selector)].every(fits));
  }, selectors);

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

  const visit = (name, { hand, ...device }, use) =>
    suite.test(name, async () => {
      // There it is already DAY, while in UTC it is still the day before.
      const page = await browser.newPage({ ...device, timezoneId: "Asia/Tokyo" });
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
      await page.clock.setFixedTime(`${DAY}T01:00:00+09:00`);
      page.setDefaultTimeout(60_000);
      await page.goto(hand ? `${address}#${hand}` : address);
      await ready(page);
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
    assert.equal(await page.locator("#cards .hinted").count(), 2);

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

  await visit("a dead end and a division by zero are explained", { hand: "hand=3,3,8,8" }, async (page) => {
    await merge(page, pressing(page), 0, "-", 1);
    const before = await values(page);
    await merge(page, pressing(page), 2, "/", 1);
    assert.match(await status(page), /divides by zero/);
    assert.deepEqual(await values(page), before);
    await page.keyboard.press("*");
    await page.keyboard.press("s");
    await page.keyboard.press("h");
    assert.match(await status(page), /no way to 24/);
  });

  await visit("typed answers are judged, and stay text", {}, async (page) => {
    await button(page, "Daily").click();
    for (const wrong of ["1+1", "<img src=x>"])
      assert.equal(await answer(page, wrong), table.check(daily.hand, wrong).message.toLowerCase());
    assert.equal(await page.locator("img").count(), 0);
    assert.match(await answer(page, daily.solutions[0]), /that’s 24/);
    await page.keyboard.type(`(${daily.solutions[0]})\n`);
    assert.match(await status(page), /you had found/);
  });

  await visit("a reload and Daily keep the hand and its progress", {}, async (page) => {
    const first = await values(page);
    await page.reload();
    await ready(page);
    assert.deepEqual(await values(page), first);
    await button(page, "Daily").click();
    await answer(page, daily.solutions[0]);
    await merge(page, pressing(page), 0, "+", 1);
    const state = async () => [await values(page), await page.textContent(".caption")];
    const before = await state();
    assert.match(before[1], /Daily.*1 of/);
    const elsewhereAndBack = () => button(page, "Hard").click().then(() => button(page, "Daily").click());
    const again = [() => button(page, "Daily").click(), () => page.reload(), () => page.goto(address)];
    for (const comeBack of [...again, elsewhereAndBack]) {
      await comeBack();
      await ready(page);
      assert.deepEqual(await state(), before, `${comeBack}`);
    }
    await page.keyboard.press("u");
    assert.deepEqual(await values(page), daily.hand.map(String));
  });

  const copying = { permissions: ["clipboard-read", "clipboard-write"], hand: "rules=train&hand=4,3,2,1" };
  await visit("a hand has an address that another player can open", copying, async (page) => {
    assert.deepEqual(await values(page), ["4", "3", "2", "1"]);
    await button(page, "New hand").click();
    await button(page, "Copy link").click();
    await page.getByText("is copied").waitFor();
    const other = await browser.newPage();
    await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await ready(other);
    assert.deepEqual([await values(other), await other.title()], [await values(page), "Make 10"]);
    await other.close();
    for (const bad of ["hand=1,2,3,14", "rules=<b>&hand=1,2,3,4", "hand=1,2,,x", "rules=constructor"]) {
      await page.goto(`${address}#${bad}`);
      await page.getByText("That link holds no hand").waitFor();
      await page.keyboard.press("n");
    }
  });

  await visit("a second Enter keeps the hand", { hand: "hand=2,4,10,12" }, async (page) => {
    await page.keyboard.type(`${table.lookup("2 4 10 12").solutions[0]}\n\n`);
    assert.deepEqual(await values(page), ["2", "4", "10", "12"]);
    assert.match(await status(page), /another way\?/);
  });

  const manyWays = { ...phone, hand: "hand=2,4,10,12" };
  await visit("a hint stays, a card can be put back, and a win leads on", manyWays, async (page) => {
    const hands = tapping(page);
    const hinted = () => page.locator(".hinted").count();
    await hands.card(0);
    await hands.card(0);
    assert.equal(await picked(page), -1);

    await button(page, "Hint").tap();
    const advice = await status(page);
    await hands.card(1);
    await hands.sign("+");
    assert.deepEqual([(await status(page)).startsWith(advice), await hinted()], [true, 3]);
    await hands.card(1);
    assert.deepEqual([await picked(page), await hinted()], [-1, 3]);

    await play(page, hands, table.lookup("2 4 10 12").solutions[0]);
    assert.match(await status(page), /Press “Another way”/);
    assert.equal(await hinted(), 0);
    await button(page, "Another way").tap();
    await button(page, "Hint").tap();
    const { step } = table.hint("2 4 10 12", { found: [1], notation: "unicode" });
    assert.equal(await status(page), `Try ${step.text}.`);
  });

  await visit("typing needs no click, even for a minus", { hand: "hand=2,12,12,13" }, async (page) => {
    for (const before of ["", "a"]) {
      await page.keyboard.type(`${before}-12*2*(12-13)`);
      assert.equal(await page.inputValue("#answer"), "-12*2*(12-13)");
      await page.keyboard.press("Enter");
      assert.equal(await page.getAttribute("#board", "data-mood"), "good");
    }
  });

  await visit("a typed answer may use the merged cards", { hand: "hand=3,3,8,8" }, async (page) => {
    await merge(page, pressing(page), 2, "/", 0);
    await merge(page, pressing(page), 1, "-", 0);
    assert.match(await answer(page, "8*1/3"), /makes 8\/3, not 24/);
    assert.match(await answer(page, "1/3"), /8 left unused/);
    assert.doesNotMatch(await answer(page, "8/1/3"), /that’s 24/);
    assert.match(await answer(page, "8 ÷ (1/3) = 24"), /that’s 24/);
    assert.equal(await page.textContent("#progress"), "1 of 1 found");
    await merge(page, pressing(page), 0, "+", 1);
    assert.match(await answer(page, "8/(3-8/3)"), /you had found/);
  });

  await visit("the keys' labels are below the cards", {}, async (page) => {
    const box = (selector) => page.locator(selector).first().boundingBox();
    const [card, key] = [await box("#cards button"), await box("#cards kbd")];
    assert.ok(key.y >= card.y + card.height);
  });

  for (const [width, height] of [[320, 568], [568, 320], [844, 390]]) {
    const device = { ...phone, viewport: { width, height }, hand: "hand=1,6,12,13" };
    await visit(`moves and values fit a screen of ${width} by ${height}`, device, async (page) => {
      await merge(page, tapping(page), 0, "/", 1);
      await merge(page, tapping(page), 1, "/", 3);
      await merge(page, tapping(page), 3, "-", 2);
      assert.deepEqual(await values(page), [null, null, "-935/78", null]);
      const lines = (face) => face.clientHeight / parseFloat(getComputedStyle(face).lineHeight);
      assert.ok((await page.locator("#cards b").nth(2).evaluate(lines)) < 1.5);
      const parts = ["header *", "#cards button", "#operators button", "#status", "#actions button"];
      for (const rules of ["classic", "countdown", "four-fours"]) {
        if (rules !== "classic") await page.selectOption("#rules", rules);
        await page.waitForURL(new RegExp(rules));
        for (let language = 0; language < 2; language++) {
          await page.locator("#language").tap();
          assert.deepEqual([await unfit(page, ...parts), await page.evaluate("scrollY")], [[], 0], rules);
        }
      }
    });
  }

  await visit("a Chinese browser gets Chinese", { locale: "zh-CN", hand: "hand=3,3,8,8" }, async (page) => {
    assert.equal(await answer(page, "3+3+8+8"), "结果是 22，不是 24");
    const text = (await page.innerText("main")).replace(/English|Krypto/g, "");
    assert.doesNotMatch(text, /[a-z]{2}/);
    await button(page, "English").click();
    await page.reload();
    await ready(page);
    assert.equal(await page.title(), "Make 24");
  });

  await visit("other rules refuse moves, and bring their own signs", phone, async (page) => {
    const hands = tapping(page);
    const go = async (link) => {
      await page.goto(`${address}#${link}`);
      const chosen = (rules) => document.querySelector("select").value === rules;
      await page.waitForFunction(chosen, new URLSearchParams(link).get("rules"));
    };
    const offered = await page.$$eval("option", (options) => options.map((option) => option.value));
    assert.deepEqual(offered.sort(), (await Game.presets()).sort());

    await go("rules=whole-numbers&hand=1,1,3,8");
    await merge(page, hands, 2, "/", 3);
    assert.match(await status(page), /whole number/);
    await button(page, "Hint").tap();
    assert.match(await status(page), /^Try/);

    await go("rules=ace-eleven&hand=1,2,5,6");
    await hands.card(0);
    await hands.sign("ace");
    for (const place of [1, 2, 3]) await hands.sign("+").then(() => hands.card(place));
    assert.match(await status(page), /That’s 24/);

    await go("rules=four-fours&hand=4,4,4,4&target=70");
    await merge(page, hands, 0, "||", 1);
    for (const [place, sign] of [[2, "!"], [3, "sqrt"]]) {
      await hands.card(place);
      await hands.sign(sign);
    }
    assert.deepEqual(await values(page), [null, "44", "24", "2"]);
    assert.match(await answer(page, "44+24+2"), /that’s 70/);
  });
});
