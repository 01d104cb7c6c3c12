// Courses, lessons, drills and the catalogue. The tests find each answer from what the page shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../browser.js";
import * as player from "../player.js";
import { CHROMIUM_ONLY, command, visit } from "../site.js";

const {
  assertInView,
  cell,
  digitKey,
  fill,
  look,
  marked,
  named,
  press,
  reload,
  shows,
  tap,
  texts,
  type,
  until,
} = player;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const boxOf = (index) => 3 * Math.floor(index / 27) + Math.floor((index % 9) / 3);
const LINES = [(index) => Math.floor(index / 9), (index) => index % 9];

/** Every pointing on the board, and for each a candidate of its digit that it does not remove. */
async function pointings(page) {
  const found = [];
  for (const digit of DIGITS) {
    const places = await marked(page, digit);
    for (const box of new Set(places.map(boxOf))) {
      const pattern = places.filter((place) => boxOf(place) === box);
      const outside = places.filter((place) => !pattern.includes(place));
      for (const line of LINES.filter((of) => pattern.length > 1 && new Set(pattern.map(of)).size === 1)) {
        const isInLine = (place) => line(place) === line(pattern[0]);
        found.push({
          digit,
          pattern,
          targets: outside.filter(isInLine),
          stray: outside.find((one) => !isInLine(one)),
        });
      }
    }
  }
  return found.filter(({ targets }) => targets.length);
}

async function answer(page, { digit, pattern, targets }) {
  await press(page, ...pattern.map(cell), "mark-cross");
  for (const target of targets) await press(page, cell(target), digitKey(digit));
  await press(page, "drill-check");
}

/** Waits until the next drill is open. */
async function another(page) {
  await press(page, "drill-next");
  await shows(page, named("drill-show"));
}

/** Fills in the game with the command's solution. */
async function win(page) {
  await shows(page, ".play h1");
  const puzzle = /^#puzzle=(\d+)/.exec(await page.evaluate(() => location.hash))[1];
  const [{ solution }] = command("solve", puzzle);
  const fillIn = (givens, digits) =>
    [...digits].forEach((digit, index) => {
      if (givens[index] !== "0") return;
      for (const part of [`cell="${index}"`, `digit="${digit}"`])
        document.querySelector(`[data-${part}]`).click();
    });
  await page.evaluate(fillIn, puzzle, solution);
  await shows(page, ".slide-title", "Solved!");
  return puzzle;
}

for (const device of [DESKTOP, PHONE]) {
  test(`a lesson goes from its example through drills to a puzzle at ${device.width} px`, async (t) => {
    const page = await visit(t, device);
    await tap(page, '.uses [href="#learn"]');
    await until(page, () => document.querySelectorAll(".cover svg").length === 7);
    await look(page, "courses");
    await press(page, '[href="#course=classic"]');
    await shows(page, ".tally", "0 of 11 lessons done");
    await press(page, '[href="#lesson=classic/4"]');
    await shows(page, ".slide-title", "The idea");
    await type(page, "ArrowRight");
    await shows(page, ".slide-text p", /^In the .* box, \d can only go in [^.]*\.$/);
    await reload(page);
    await shows(page, ".slide-title", "A worked example");
    await assertInView(page, ".stage", ".slide-text p", named("next"));
    await look(page, "lesson");
    await fill(page, ".pager input", "99");
    await shows(page, ".slide-title", "How to spot it");
    await press(page, "way-on");

    await shows(page, ".drill .slide-text", "Find a place to use Pointing");
    const first = (await pointings(page)).find(({ stray }) => stray !== undefined);
    await answer(page, { ...first, targets: [first.stray] });
    await shows(page, ".slide-text", `could still be ${first.digit}`);
    await assertInView(page, ".stage", ".keypad", named("drill-check"), ".slide-text p");
    await look(page, "drill-wrong");
    await press(
      page,
      cell(first.stray),
      digitKey(first.digit),
      cell(first.targets[0]),
      digitKey(first.digit),
    );
    await press(page, "drill-check");
    await shows(page, "[data-mood=success] .slide-text", "Right.");
    await look(page, "drill-right");
    await another(page);
    await press(page, "hint", "hint");
    await shows(page, ".slide-text", /^Look at .*\. Think about where \d can go\.$/);
    assert.equal((await page.$$(".cell.look")).length, 9);
    await press(page, "hint");
    const lit = await page.$$eval(".cell.look", (all) => all.map((one) => Number(one.dataset.cell)));
    assert.ok((await pointings(page)).some(({ pattern }) => String(pattern) === String(lit)));
    await press(page, ...lit.map(cell), "drill-check");
    await shows(page, ".slide-text", "Yes, that is the pattern");
    await press(page, "drill-show");
    await shows(page, ".slide-text", "can only go in");
    await another(page);
    await reload(page);
    await shows(page, ".score", "1 of 3 right");
    await answer(page, (await pointings(page)).at(-1));
    await shows(page, ".score", "2 of 3 right");
    await another(page);
    await answer(page, (await pointings(page)).at(-1));
    await press(page, "way-on");

    await shows(page, ".play h1", "Puzzle: Pointing");
    const puzzle = await win(page);
    const statusWith = (allow) => command("explain", puzzle, "--allow", allow)[0].status;
    assert.equal(statusWith("singles,pointing"), "solved");
    assert.throws(() => assert.equal(statusWith("singles"), "solved"));
    await press(page, '.review [href="#lesson=classic/5"]');
    await shows(page, "h1", "Claiming");
    await press(page, ".way-back");
    await shows(page, ".tally", "1 of 11 lessons done");
    await look(page, "course");
  });
}

test("a drill can be done with the keyboard alone, and a cell to spare is named", async (t) => {
  const page = await visit(t, DESKTOP, "#drill=pointing");
  const [{ digit, pattern, targets }] = await pointings(page);
  const reach = async (index) => {
    await type(page, "ArrowUp");
    const from = await page.evaluate(() => Number(document.activeElement.dataset.cell));
    for (const [line, keys] of [
      [LINES[0], ["ArrowUp", "ArrowDown"]],
      [LINES[1], ["ArrowLeft", "ArrowRight"]],
    ]) {
      const steps = line(index) - line(from);
      await type(page, ...Array(Math.abs(steps)).fill(keys[Number(steps > 0)]));
    }
  };
  const spare = (await marked(page, (digit % 9) + 1)).find((one) => ![...pattern, ...targets].includes(one));
  for (const index of [...pattern, spare]) await reach(index).then(() => type(page, " "));
  await press(page, "mark-cross");
  await reach(targets[0]);
  await type(page, `${digit}`);
  await shows(page, cell(targets[0]), `${digit} (crossed out)`);
  await press(page, "drill-check");
  await shows(
    page,
    ".slide-text",
    `r${LINES[0](spare) + 1}c${LINES[1](spare) + 1} is no part of the pattern`,
  );
  await reach(spare);
  await type(page, "Delete");
  await press(page, "drill-check");
  await shows(page, ".score", "1 of 3 right");
});

test("a child taps through a lesson, is told why a tap is wrong, and practises in colours", async (t) => {
  const page = await visit(t, PHONE, "#lesson=colours/2");
  await press(page, "next");
  await shows(page, ".slide-text", "Who is missing?");
  await press(page, '.choices [aria-label="red"]');
  await shows(page, ".reply", "Look: this row has red already.");
  await look(page, "child-missing");
  await press(page, '.choices [aria-label="yellow"]');
  await shows(page, ".reply", "Well done");
  await fill(page, ".pager input", "5");
  const twins = await page.$$('.tappable [aria-label$="blue"]');
  await twins[0].tap();
  await shows(page, ".reply", "more to find");
  await twins[1].tap();
  await shows(page, ".reply", "Twice: blue");
  await assertInView(page, ".tappable", ".reply", named("next"));
  await look(page, "child-twins");

  await page.evaluate(() => (location.hash = "#drill=colours/4"));
  await shows(page, ".drill .slide-text", "Find one empty space");
  const cells = await page.$$eval(".cell", (all) => all.map((one) => one.ariaLabel.split(", ")[2]));
  const lines = [0, 1, 2, 3].flatMap((n) => [
    [0, 1, 2, 3].map((step) => 4 * n + step),
    [0, 4, 8, 12].map((step) => n + step),
    [0, 1, 4, 5].map((step) => [0, 2, 8, 10][n] + step),
  ]);
  const line = lines.find((one) => one.filter((index) => cells[index] === "empty").length === 1);
  const gap = line.find((index) => cells[index] === "empty");
  const missing = ["red", "green", "blue", "yellow"].findIndex(
    (name) => !line.some((index) => cells[index] === name),
  );
  await press(page, cell(gap), digitKey(((missing + 1) % 4) + 1));
  await shows(page, ".slide-text", /Not there. Look: .* already/);
  await look(page, "child-drill");
  await press(page, digitKey(missing + 1));
  await shows(page, ".slide-text", "Yes! Well done.");
  await page.evaluate(() => (location.hash = "#finish=colours/4"));
  await shows(page, ".children .play .board.tiles");
});

test("a lesson on a topic asks, and shows its answers when asked", async (t) => {
  const page = await visit(t, DESKTOP, "#lesson=greater-than/5");
  await fill(page, ".pager input", "4");
  await shows(page, ".slide-text", "On paper, draw its Hasse diagram");
  assert.deepEqual(await texts(page, ".reply"), [""]);
  await press(page, "show-answer");
  await shows(page, ".reply", "Minimal cells");
  await look(page, "topic");
  await page.evaluate(() => (location.hash = "#lesson=classic/99"));
  await shows(page, "#trouble", "nothing at this address");
});

test("the catalogue has a picture and a lesson for a technique that no course teaches", async (t) => {
  const page = await visit(t, PHONE, "#techniques");
  await shows(page, '[data-technique="hidden-single"] svg');
  await look(page, "catalogue");
  await fill(page, "#catalogue-search", "xyz wing");
  assert.deepEqual(await player.inView(page, ".shelf h3"), ["XYZ-Wing", "WXYZ-Wing"]);
  await press(page, '[href="#technique=wxyz-wing"]');
  await shows(page, ".stage svg");
  await look(page, "technique");
  await press(page, '[href="#lesson=wxyz-wing"]');
  await shows(page, ".slide-title", "The idea");
  await press(page, '.parts [href="#drill=wxyz-wing"]');
  await shows(page, ".drill .slide-text", "WXYZ-Wing");
});

test("a lesson is done only when its questions are, and progress goes with exported games", async (t) => {
  const page = await visit(t, DESKTOP, "#lesson=colours/1");
  const find = async (colour) => {
    await shows(page, ".slide-text", `Tap every ${colour} one`);
    await page.$$eval(`.tappable [aria-label$="${colour}"]`, (all) => all.forEach((one) => one.click()));
  };
  await fill(page, ".pager input", "99");
  await find("red");
  await press(page, "skipped");
  await find("green");
  await press(page, "next");
  await shows(page, named("way-on"));
  await press(page, '[href="#games"]');
  const { bytes } = await player.downloaded(page, "export");
  const elsewhere = await visit(t, DESKTOP, "#games");
  await player.upload(t, elsewhere, "#import", bytes);
  await shows(elsewhere, ".status", "imported");
  await elsewhere.evaluate(() => (location.hash = "#course=colours"));
  await shows(elsewhere, ".tally", "1 of 10 lessons done");
});

test("the wait for the next drill is measured", CHROMIUM_ONLY, async (t) => {
  const page = await visit(t, DESKTOP, "#learn");
  const times = [];
  for (const key of ["classic/2", "classic/11", "chains/6", "killer/10", "difference/6", "als-xz"]) {
    await page.evaluate((hash) => (location.hash = hash), `#drill=${key}`);
    await shows(page, `.parts [aria-current][href="#drill=${key}"]`);
    for (let drill = 0; drill < 4; drill++) {
      const waited = await page.evaluate(async () => {
        const [started, text] = [performance.now(), document.querySelector(".slide-text")];
        const shown = new Promise((resolve) =>
          new MutationObserver(resolve).observe(text, { childList: true }),
        );
        document.querySelector("[data-name=drill-next]").click();
        await shown;
        return Math.round(performance.now() - started);
      });
      times.push(waited);
    }
  }
  times.sort((a, b) => a - b);
  t.diagnostic(`${times.length} drills skipped at once, in ms: median ${times[12]}, slowest ${times.at(-1)}`);
});
