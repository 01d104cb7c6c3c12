// Hints, checks, explanations and the review of a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../browser.js";
import {
  assertInView,
  boxOf,
  cell,
  doubleTap,
  fill,
  grid,
  label,
  look,
  marked,
  named,
  press,
  reload,
  shows,
  texts,
  wholeHint,
  write,
} from "../player.js";
import { CHROMIUM_ONLY, P, command, generated, linkTo, visit } from "../site.js";

test("putting a wrong digit right brings its marks back everywhere", async (t) => {
  const page = await visit(t, DESKTOP, `#puzzle=${P}`);
  await press(page, "fill");
  const all = await marked(page, 1);
  await press(page, "undo");
  await write(page, 0, 1);
  await press(page, "fill", "check");
  assert.ok((await marked(page, 1)).length < all.length - 1);
  await shows(page, ".slide-text", /^The 1 in r1c1 is wrong\.$/);
  const count = await page.$eval(".pager input", ({ max }) => Number(max));
  assert.ok(count > 1);
  for (let step = 1; step <= count; step++) {
    await press(page, "next");
    await shows(page, ".slide-title", `Something is wrong · Step ${step} of`);
  }
  await press(page, "apply");
  assert.deepEqual(await marked(page, 1), all);
});

test("so it does in a pasted position, whose marks never had that digit", async (t) => {
  const marks = Object.assign(Array(81).fill(""), { 1: "35", 2: "359" });
  const page = await visit(t, DESKTOP, linkTo({ givens: P, position: `1${P.slice(1)}`, marks }));
  assert.deepEqual([await marked(page, 1), await marked(page, 3)], [[], [1, 2]]);
  await press(page, "check");
  await shows(page, ".slide-text", /^The 1 in r1c1 is wrong\.$/);
  await press(page, "apply");
  assert.deepEqual(await marked(page, 1), [1, 2]);
});

test("a check says that notes were not checked, offers to, and gives no digit away", async (t) => {
  const page = await visit(t, PHONE, `#puzzle=${P}`);
  await press(page, "pencil");
  await write(page, 0, 1, 5);
  await press(page, "check");
  await shows(page, ".slide-text", "pencil marks were not checked");
  await press(page, "check-marks");
  await shows(page, ".slide-text", "pencil marks of r1c1 have lost");
  await press(page, "apply");
  assert.match(await label(page, 0), /pencil marks 1 5 9$/);
  await write(page, 22, 1);
  await press(page, "check", "check-marks", "apply");
  assert.match(await label(page, 22), /pencil marks 1 5 7 9$/);
});

test("a double tap neither skips a rung nor writes the answer in", async (t) => {
  const page = await visit(t, PHONE, `#puzzle=${P}`);
  await press(page, "hint");
  await doubleTap(page, named("more"), () => shows(page, ".slide-title", "Hint 2 of 4"));
  await press(page, "more");
  await shows(page, ".slide-title", "Hint 3 of 4");
  await doubleTap(page, named("more"), () => shows(page, named("apply")));
  assert.equal(await grid(page), P);
  await press(page, "apply");
  assert.notEqual(await grid(page), P);
});

test("on a phone a hard step fits, enlarges, and stays open while one pencils along", async (t) => {
  const puzzle = generated("classic", 9, "--level", "fiendish");
  const [{ steps }] = command("explain", puzzle.givens);
  const position = [...puzzle.givens];
  const hard = steps.findIndex(({ rating }) => rating > 4);
  for (const { cell: name, digit } of steps.slice(0, hard).flatMap((step) => step.placements))
    position[(name[1] - 1) * 9 + (name[3] - 1)] = digit;
  const page = await visit(t, PHONE, linkTo({ givens: puzzle.givens, position: position.join("") }));
  await press(page, "fill");
  const size = () => page.$eval(".marks", (marks) => parseFloat(getComputedStyle(marks).fontSize));
  assert.ok((await size()) >= 12);
  await wholeHint(page);
  await assertInView(page, ".slide-picture svg", ".slide-text", ".slide-actions");
  assert.ok((await boxOf(page, ".slide-text")).height > 130);
  await look(page, "hard-step");
  const { width } = await boxOf(page, ".slide-picture svg");
  await press(page, "enlarge");
  assert.ok((await boxOf(page, ".slide-picture svg")).width > 1.9 * width);
  await press(page, "enlarge", "next");
  const before = await texts(page, ".slide-title, .slide-text");
  await press(page, "my-grid", "pencil");
  const open = position.indexOf(".");
  await write(page, open, 1);
  await assertInView(page, ".board", ".keypad", ".slide-text", ".slide-actions");
  await look(page, "pencil-along");
  await reload(page);
  await shows(page, named("apply"));
  assert.deepEqual(await texts(page, ".slide-title, .slide-text"), before);
});

test("both solutions of a faulty puzzle are shown", async (t) => {
  const page = await visit(t, DESKTOP, "#puzzle=0034341200434321");
  await shows(page, "#trouble", "more than one solution");
  await press(page, "solve");
  for (const [number, row] of [
    [1, "1 2 3 4"],
    [2, "2 1 3 4"],
  ]) {
    await press(page, "next");
    await shows(page, ".slide-title", `Solution ${number}`);
    assert.match((await texts(page, ".slide-picture desc"))[0], new RegExp(`^Row 1: ${row}`));
  }
  await look(page, "two-solutions");
});

test("every slide of Why names its cell, and All steps are the command's", async (t) => {
  const page = await visit(t, DESKTOP, `#puzzle=${P}`);
  await press(page, cell(0), "why");
  await shows(page, ".slide-title", "Why r1c1? · Step 1 of");
  await shows(page, ".slide-text p", "r1c1 is 9");
  await press(page, "next");
  await shows(page, ".slide-title", "Why r1c1? · Step 2 of");
  await press(page, "solve");
  await shows(page, ".slide-title", "In short");
  const [{ steps, summary }] = command("explain", P);
  const slides = await page.evaluate((count) => {
    const turn = () => {
      const lines = [...document.querySelectorAll(".slide-text p")].map((line) => line.textContent);
      document.querySelector("[data-name=next]").click();
      return lines.join("\n");
    };
    return Array.from({ length: count }, turn);
  }, steps.length + 1);
  assert.deepEqual(slides, [summary, ...steps.map(({ text }) => text)]);
  await shows(page, ".slide-text", "This is the only solution");
  await fill(page, ".pager input", "15");
  await reload(page);
  await shows(page, ".slide-title", "Step 15 of");
  await look(page, "steps");
});

test("after a game come the stalls, the hints and the next lesson", async (t) => {
  const page = await visit(t, PHONE, "#puzzle=1204301221034321");
  await press(page, "hint", "more");
  await shows(page, '.slide-text [href="#lesson=unique-missing-candidate"]', "Learn this technique");
  await write(page, 2, 3);
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 600_000;
  });
  await write(page, 5, 4);
  await write(page, 10, 4);
  await shows(page, ".slide-title", "Solved!");
  await reload(page);
  await shows(
    page,
    ".review .primary[href$=unique-missing-candidate]",
    "Learn next: Unique Missing Candidate",
  );
  const lines = await texts(page, ".review li");
  assert.equal(lines.length, 2);
  assert.equal(lines[0], "Unique Missing Candidate · cells to go: 3 · Hint 2 of 4");
  assert.match(lines[1], /cells to go: 2 · paused for 1\d:\d\d$/);
  await look(page, "review");
});

test("the time for a hint to appear is measured", CHROMIUM_ONLY, async (t) => {
  const page = await visit(t, DESKTOP, linkTo(generated("classic", 9, "--level", "fiendish")));
  await shows(page, ".grade", "Level");
  const times = await page.evaluate(async () => {
    const [taken, find] = [[], (selector) => document.querySelector(selector)];
    while (find(".cell:empty")) {
      for (let rung = 1; rung <= 4; rung++) {
        const [started, figure] = [performance.now(), find(".slide-picture")];
        find("[data-name=hint]").click();
        await new Promise((resolve) =>
          new MutationObserver(() => figure.firstChild && resolve()).observe(figure, { childList: true }),
        );
        taken.push(Math.round(performance.now() - started));
      }
      find("[data-name=apply]").click();
    }
    return taken.toSorted((a, b) => a - b);
  });
  await shows(page, ".slide-title", "Solved!");
  const share = (part) => times[Math.floor(part * (times.length - 1))];
  t.diagnostic(
    `${times.length} hints on a fiendish 9x9, in ms: median ${share(0.5)}, 95% ${share(0.95)}, slowest ${share(1)}`,
  );
});
