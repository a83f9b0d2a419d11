// Plays the page that scripts/play serves.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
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

test("the playable page has no lookbehind, which Safari lacks before 16.4", () => {
  const folder = source("lookup/examples/web");
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  assert.ok(scripts.includes("typed.js"));
  for (const name of scripts)
    assert.doesNotMatch(readFileSync(`${folder}/${name}`, "utf8"), /\(\?<[=!]/, name);
});

test("the playable page", async (suite) => {
  const server = spawn(source("scripts/play"), ["0"]);
  suite.after(() => server.kill());
  const address = await addressOf(server);
  const browser = await tool("playwright-core").chromium.launch({
    executablePath: process.env.MAKE24_CHROMIUM || `${execSync("command -v chromium")}`.trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  suite.after(() => browser.close());
  const [daily] = program("deal", "--day", DAY);

  const visit = (name, { hand, ...device }, use) =>
    suite.test(name, async () => {
      // There it is already DAY, while in UTC it is still the day before.
      const context = await browser.newContext({ ...device, timezoneId: "Asia/Tokyo" });
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
      await page.clock.setFixedTime(`${DAY}T01:00:00+09:00`);
      page.setDefaultTimeout(60_000);
      await page.goto(hand ? `${address}#${hand}` : address);
      await ready(page);
      await use(page);
      assert.deepEqual(faults, []);
      await context.close();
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
    await merge(page, pressing(page), 2, "*", 1);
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
    const unreadable = ["hand=1,2,3,14", "rules=<b>&hand=1,2,3,4", "hand=1,2,,x", "rules=constructor"];
    const miscounted = ["rules=one-to-ten&hand=4,6", "rules=six-cards&hand=1,2,3,4,5,6,7"];
    for (const bad of [...unreadable, ...miscounted]) {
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

  await visit("keys that begin an answer change nothing else", { hand: "hand=1,11,12,13" }, async (page) => {
    for (const text of ["A*Q*(K-J)", "a * q * (k - j)"]) {
      await button(page, "New hand").focus();
      await page.keyboard.type(`${text}\n`);
      assert.equal(await page.getAttribute("#board", "data-mood"), "good", text);
    }
    await merge(page, pressing(page), 1, "+", 2);
    for (const text of ["no solution", "unsolvable", "cannot be done", "so", "A^Q"]) {
      await page.keyboard.type(text);
      await page.waitForURL(/hand=1,11,12,13/);
      assert.equal(await page.inputValue("#answer"), text);
      assert.deepEqual(await values(page), ["1", null, "23", "13"]);
      await page.locator("#answer").fill("");
      await page.keyboard.press("Escape");
    }
    await button(page, "New hand").click();
    const dealt = await values(page);
    await page.keyboard.press("Enter");
    assert.deepEqual(await values(page), dealt);
  });

  await visit("a new deal starts fresh, and Back leads to the hand before", {}, async (page) => {
    const hands = table.list({ level: "easy" }).map(({ hand }) => `#rules=classic&hand=${hand}&target=24`);
    const saved = JSON.stringify({ history: [["move", 0, "+", 1]], found: [] });
    await merge(page, pressing(page), 2, "+", 3);
    const [first, moved] = [page.url(), await values(page)];
    const store = ([keys, text]) => keys.forEach((key) => (localStorage[`make24 ${key}`] ??= text));
    await page.evaluate(store, [hands, saved]);
    await button(page, "Medium").click();
    await page.goBack();
    await page.getByRole("button", { name: "Easy", pressed: true }).waitFor();
    assert.deepEqual([page.url(), await values(page)], [first, moved]);
    await button(page, "New hand").click();
    await page.reload();
    await ready(page);
    assert.ok(!(await values(page)).includes(null));
  });

  await visit("two tabs on one hand share their solutions", { hand: "hand=2,4,10,12" }, async (page) => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await ready(other);
    const { solutions } = table.lookup("2 4 10 12");
    await answer(page, solutions[0]);
    await other.getByText(`1 of ${solutions.length} found`).waitFor();
    await answer(other, solutions[1]);
    await page.reload();
    await page.getByText(`2 of ${solutions.length} found`).waitFor();
  });

  await visit("after midnight, the daily puzzle keeps its own date", {}, async (page) => {
    await button(page, "Daily").click();
    await page.clock.setFixedTime("2030-05-18T00:01:00+09:00");
    for (let language = 0; language < 2; language++) await page.locator("#language").click();
    await page.reload();
    await page.getByText(DAY).waitFor();
    assert.deepEqual(await values(page), daily.hand.map(String));
    await button(page, "Daily").click();
    await page.getByText("2030-05-18").waitFor();
    assert.deepEqual(await values(page), program("deal", "--day", "2030-05-18")[0].hand.map(String));
  });

  const krypto = { hand: "rules=krypto&hand=1,2,3,4,5&target=6" };
  await visit("without a table, the daily puzzle is the program's", krypto, async (page) => {
    const [{ hand, target }] = program("deal", "--preset", "krypto", "--day", DAY);
    // The second time, it comes from the browser's storage.
    for (let time = 0; time < 2; time++) {
      await button(page, "Daily").click();
      await page.waitForURL(`${address}#rules=krypto&hand=${hand}&target=${target}`);
      await button(page, "New hand").click();
    }
  });

  const tiles = { ...phone, hand: "rules=countdown&hand=1,3,7,10,25,50&target=831" };
  await visit("Countdown drops a refused move, and scores a near miss", tiles, async (page) => {
    const hands = tapping(page);
    await merge(page, hands, 2, "/", 1);
    assert.equal(await status(page), "7÷3 gives 7/3, but every step must give a whole number");
    await merge(page, hands, 0, "-", 1);
    assert.equal(await status(page), "1−3 gives −2, but no step may go below zero");
    await merge(page, hands, 3, "*", 5);
    assert.deepEqual(await values(page), ["1", "3", "7", null, "25", "500"]);
    await button(page, "Declare").tap();
    assert.equal(await status(page), "500 is 331 away from 831. The best possible is 830.");
    await button(page, "Hint").tap();
    assert.match(await status(page), /no solution. The nearest within reach is \d+/);
    assert.match(await answer(page, "(50+25+7+1)*10"), /830 is 1 away from 831. nobody can get closer/);
  });

  const noTable = { hand: "rules=one-to-ten&hand=3,3,8,8" };
  await visit("without a table, a repeat is told and no other way is promised", noTable, async (page) => {
    await play(page, pressing(page), "8/(3-8/3)");
    assert.deepEqual([await status(page), await page.textContent("#restart")], ["That’s 24!", "Restart"]);
    assert.match(await answer(page, "8/(3-(8/3))"), /you had found\.$/);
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

    await go("rules=four-equals-ten&hand=1,1,2,4&target=10");
    await merge(page, hands, 0, "+", 1);
    await merge(page, hands, 2, "+", 3);
    await merge(page, hands, 1, "*", 3);
    assert.match(await status(page), /^\(1\+1\)×\(2\+4\) needs too many pairs of brackets/);
    assert.match(await answer(page, "(4+1)*2*1"), /that’s 10/);

    await go("rules=ace-eleven&hand=1,2,5,6");
    await hands.card(1).then(() => hands.sign("+"));
    await hands.sign("ace");
    assert.equal(await picked(page), -1);
    await hands.card(0);
    await hands.sign("ace");
    assert.equal(await button(page, "11 (ace)").textContent(), "11A");
    for (const place of [1, 2, 3]) await hands.sign("+").then(() => hands.card(place));
    assert.match(await status(page), /That’s 24/);

    await go("rules=four-fours&hand=4,4,4,4&target=70");
    await merge(page, hands, 0, "||", 1);
    assert.equal(await status(page), "4 joined to 4 = 44");
    for (const [place, sign] of [[2, "!"], [3, "sqrt"]]) {
      await hands.card(place);
      await hands.sign(sign);
    }
    assert.deepEqual(await values(page), [null, "44", "24", "2"]);
    await hands.sign("sqrt");
    assert.match(await status(page), /^√\(√\(4\)\) is not allowed/);
    assert.match(await answer(page, "44+24+2"), /that’s 70/);
  });
});
