// Entering a puzzle by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../browser.js";
import {
  assertInView,
  boxOf,
  cell,
  choose,
  drag,
  fill,
  look,
  press,
  reload,
  shows,
  tap,
  texts,
  type,
  until,
} from "../player.js";
import { generated, visit } from "../site.js";

const spot = (a, b) => `[data-between="${a} ${b}"]`;

async function openEditor(t, device, size) {
  const page = await visit(t, device, "#enter");
  await choose(page, "#size", String(size));
  await until(page, (count) => document.querySelectorAll(".cell").length === count, size * size);
  return page;
}

/** The puzzle that the editor's link leads to. */
async function played(page) {
  await press(page, "play");
  await shows(page, ".play");
  return page.evaluate(async () => (await (await import("./app/address.js")).puzzleAt(location.hash)).puzzle);
}

test("a Greater Than puzzle is entered by tapping, and played", async (t) => {
  const [page, puzzle] = [await openEditor(t, PHONE, 4), generated("greater-than", 4)];
  await choose(page, "#tool", "greater-than");
  for (const { cells } of puzzle.constraints) {
    const [greater, smaller] = cells.map((name) => (name[1] - 1) * 4 + (name[3] - 1));
    const border = spot(Math.min(greater, smaller), Math.max(greater, smaller));
    await press(page, ...(greater > smaller ? [border, border] : [border]));
  }
  await shows(page, ".status", "exactly one solution");
  await reload(page);
  assert.deepEqual(new Set((await played(page)).constraints), new Set(puzzle.constraints));
});

test("a change of tool keeps the marks, 1s stay differences, and a phone has room", async (t) => {
  const page = await openEditor(t, PHONE, 9);
  await choose(page, "#tool", "difference");
  await tap(page, spot(0, 1));
  await shows(page, cell(0), "differs from r1c2 by 1");
  assert.ok((await boxOf(page, spot(0, 1))).width > 36);
  await shows(page, ".status", "more than one");
  await assertInView(page, ".status", ".board", ".sides", ".keypad", ".tools");
  await look(page, "editor");
  await played(page);
  await shows(page, "h1", "Difference 9 × 9");
  await shows(page, ".board text", /^1$/);
  assert.doesNotMatch((await texts(page, ".rules"))[0], /dot/);
  await press(page, "edit");
  await choose(page, "#tool", "duplex");
  await press(page, cell(0));
  await type(page, "Shift+ArrowDown");
  await shows(page, cell(0), "differs from r1c2 by 1, differs from r2c1 by 1, greater than r2c1");
});

test("every other constraint is entered, in one mixture", async (t) => {
  const page = await openEditor(t, DESKTOP, 6);
  const names = (cells) => cells.map((index) => `r${Math.floor(index / 6) + 1}c${(index % 6) + 1}`);
  const expected = [];
  const add = async (type, cells, number, fields = { cells: names(cells) }) => {
    await choose(page, "#tool", type);
    await drag(page, cells);
    if (number) await fill(page, ".adder input", String(Object.values(number)[0]));
    await press(page, "add");
    expected.push({ type, ...number, ...fields });
    await until(
      page,
      (count) => JSON.parse(localStorage["whydoku.1.draft"]).now.puzzle.constraints.length === count,
      expected.length,
    );
  };
  await add("cage", [0, 1, 7], { sum: 9 });
  await add("cage", [4, 5]);
  await add("total", [2, 9, 16, 23], { sum: 12 });
  await add("thermo", [20, 13, 12]);
  await add("arrow", [35, 34, 27], undefined, { circle: ["r6c6"], cells: ["r6c5", "r5c4"] });
  await add("whisper", [30, 31, 32], { min: 3 });
  await add("renban", [10, 11, 17]);
  await add("palindrome", [18, 25]);
  await add("even", [3], undefined, { cell: "r1c4" });
  await add("odd", [6], undefined, { cell: "r2c1" });
  await add("house", [14, 15, 21, 22, 28, 29]);
  await add("sandwich", [24, 25], { sum: 5 }, { house: "r5" });
  await add("ratio", [26, 32], { value: 3 });
  await add("sum", [8, 14], { value: 7 });
  await choose(page, "#tool", "thermo");
  await press(page, cell(33), "add");
  await shows(page, ".status.fault", /^A thermometer needs at least two cells$/);
  await choose(page, "#tool", "cage");
  await press(page, cell(4), "erase", "#rule-diagonals");
  await shows(page, cell(4), /empty$/);
  await look(page, "editor");
  await press(page, "#rule-anti-king", "#rule-anti-knight", "#rule-all-xv");
  expected.splice(1, 1);
  expected.push(
    { type: "diagonals" },
    { type: "anti-king" },
    { type: "anti-knight" },
    { type: "all-marked", marks: ["sum:5", "sum:10"] },
  );
  assert.deepEqual((await played(page)).constraints, expected);
});

test("jigsaw regions and givens are entered by keyboard and pointer", async (t) => {
  const page = await openEditor(t, DESKTOP, 4);
  await choose(page, "#tool", "region");
  await press(page, cell(0), "add");
  await shows(page, ".status", "A region has 4 cells, and you chose 1");
  await press(page, cell(4));
  await type(page, "Shift+ArrowUp", "Shift+ArrowRight", "Shift+ArrowRight", " ");
  for (const [done, cells] of [
    [3, 7, 6, 5],
    [12, 8, 9, 10],
    [13, 14, 15, 11],
  ].entries()) {
    await shows(page, ".status", `Regions so far: ${done + 1} of 4`);
    await drag(page, cells);
    await press(page, "add");
  }
  await shows(page, ".status", "more than one");
  await press(page, cell(0));
  await type(page, "2", "ArrowRight", "2");
  await shows(page, ".status", "no solution");
  const { regions, givens } = await played(page);
  assert.deepEqual(
    [...regions].map((region) => regions.indexOf(region)),
    [0, 0, 0, 3, 0, 3, 3, 3, 8, 8, 8, 11, 8, 11, 11, 11],
  );
  assert.equal(givens, "22..............");
});
