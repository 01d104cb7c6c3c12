// The board, as a serious player uses it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../browser.js";
import {
  assertInView,
  cell,
  digitKey,
  drag,
  label,
  look,
  marked,
  named,
  press,
  reload,
  shows,
  tap,
  type,
  write,
} from "../player.js";
import { CHROMIUM_ONLY, P, linkTo, visit } from "../site.js";

test("play by keyboard alone", async (t) => {
  const page = await visit(t, DESKTOP, `#puzzle=${P}`);
  await type(page, "Tab", "Tab", "ArrowRight", "Shift+Digit3", " ", "5", " ");
  assert.equal(await label(page, 1), "Row 1, column 2, empty, pencil marks 3 5");
  await type(page, "3");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Row 1, column 2, 3");
  await shows(page, "#spoken", "Row 1, column 2, 3");
  await type(page, "Control+z");
  assert.match(await label(page, 1), /pencil marks 3 5$/);
  await type(
    page,
    "Control+y",
    "Home",
    "Shift+ArrowDown",
    "Control+ArrowDown",
    "Control+ArrowDown",
    "Enter",
    "Shift+Digit1",
  );
  assert.deepEqual(await marked(page, 1), [0, 27]);
  await type(page, "?");
  await shows(page, ".slide-title", /Hint 1 of 4|Something is wrong/);
});

test("arrow keys go on working after a click on the keypad or any button", async (t) => {
  const page = await visit(t, DESKTOP, `#puzzle=${P}`);
  for (const [index, control] of [digitKey(9), named("pencil")].entries()) {
    await tap(page, control);
    await type(page, "ArrowRight");
    assert.equal(await page.evaluate(() => document.activeElement.dataset.cell), String(index + 1));
  }
});

for (const device of [DESKTOP, PHONE]) {
  test(`select several, colour and highlight at ${device.width} px`, async (t) => {
    const page = await visit(t, device, `#puzzle=${P}`);
    await assertInView(page, ".board", ".keypad", ".tools", ".asks");
    if (device.hasTouch) {
      await press(page, "several");
      for (const index of [0, 1, 2]) await tap(page, cell(index));
    } else await drag(page, [0, 1, 2]);
    await press(page, "pencil", digitKey(5), digitKey(1));
    assert.deepEqual(await marked(page, 5), [0, 1, 2]);
    await press(
      page,
      "colour",
      ".palette [data-colour=orange]",
      digitKey(5),
      ".palette [data-colour=green]",
      "paint",
    );
    assert.match(await label(page, 2), /pencil marks 1 5 \(orange\), coloured green$/);
    if (device.hasTouch) await press(page, "several");
    await tap(page, '[data-mark="1:1"]');
    assert.match(await label(page, 1), /pencil marks 1 \(green\) 5 \(orange\)/);
    await press(page, "highlight", digitKey(5));
    assert.deepEqual(await page.$$eval(".alike", (all) => all.map((one) => one.dataset.cell)), [
      "0",
      "1",
      "2",
      "30",
    ]);
    await press(page, "colour", "fill");
    await shows(page, ".grade", "Level");
    await page.evaluate(() => scrollTo(0, 0));
    await look(page, "board");
    await reload(page);
    assert.match(await label(page, 2), /coloured green$/);
  });
}

test("a mark that clashes is shown, and marks are kept up to date only if asked", async (t) => {
  const page = await visit(t, DESKTOP, `#puzzle=${P}`);
  await write(page, 0, 9);
  await press(page, "pencil");
  await write(page, 1, 9, 3);
  assert.match(await label(page, 1), /pencil marks 3 9 \(repeated\)$/);
  await press(page, "pencil");
  await write(page, 2, 3);
  assert.deepEqual(await marked(page, 3), []);
  await press(page, "erase");
  assert.deepEqual(await marked(page, 3), [1]);
  await press(page, 'nav [href="#settings"]', "#tidy-marks", "#timer", ".card .primary");
  await write(page, 2, 3);
  assert.match(await label(page, 1), /3 \(repeated\)/);
  await shows(page, ".clock", /^\d+:\d\d$/);
});

test(
  "extra houses, moves, cages and shaded cells are stated, read out and obeyed",
  CHROMIUM_ONLY,
  async (t) => {
    const constraints = [
      { type: "anti-knight" },
      { type: "even", cell: "r1c1" },
      { type: "odd", cell: "r1c2" },
      { type: "house", cells: ["r2c2", "r2c3", "r2c4", "r3c2", "r3c3", "r3c4"] },
      { type: "cage", sum: 7, cells: ["r6c1", "r6c2"] },
    ];
    const page = await visit(t, DESKTOP, linkTo({ size: 6, constraints }));
    for (const rule of ["knight's move", "grey square", "shaded group", "dashed cage"])
      await shows(page, ".rules", rule);
    await press(page, "fill");
    assert.match(await label(page, 0), /pencil marks 2 4 6, even$/);
    assert.match(await label(page, 30), /cage/);
    for (const index of [2, 15]) await write(page, index, 5);
    assert.match(await label(page, 15), /5, repeated, shaded group 1$/);
  },
);

test("in the dark the lines are pale, and each dot keeps its colour", async (t) => {
  const dots = [
    { type: "difference", cells: ["r1c1", "r1c2"], value: 1 },
    { type: "ratio", cells: ["r2c1", "r2c2"], value: 2 },
  ];
  const prepare = () => localStorage.setItem("whydoku.1.settings", '{"theme":"dark"}');
  const page = await visit(t, DESKTOP, linkTo({ size: 4, constraints: dots }), { prepare });
  const paints = (selector, paint) =>
    page.$$eval(selector, (all, name) => all.map((one) => getComputedStyle(one)[name]), paint);
  assert.deepEqual(await paints(".board circle", "fill"), ["rgb(255, 255, 255)", "rgb(17, 17, 17)"]);
  assert.deepEqual(await paints(".board svg > path", "fill"), await paints(".stage", "backgroundColor"));
  assert.match((await paints('.board [stroke-width="3.6"]', "stroke"))[0], /^rgb\(2\d\d, 2\d\d, 2\d\d\)$/);
});
