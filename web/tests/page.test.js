// The web page, used as a player, a child and a teacher would use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE } from "./browser.js";
import { cell, downloadWorksheet, grid, look, press, reload, shows } from "./player.js";
import { command, generated, linkTo, served, visit } from "./site.js";

test("the first load is under 1.2 MB gzipped", async (t) => {
  const page = await visit(t, DESKTOP);
  await shows(page, "#grade", "Level: easy");
  await shows(page, "#grade", "out of 5, about");
  const bytes = [...served.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
  t.diagnostic(`first load: ${bytes} bytes gzipped`);
  assert.ok(served.has("whydoku.wasm") && !served.has("worksheet.wasm"));
  assert.ok(![...served.keys()].some((name) => name.startsWith("languages/")));
  assert.ok(bytes < 1_200_000);
  await look(page, "first-desktop");
});

test("enter a Greater Than puzzle, slip, learn why, finish by hints, reload, print", async (t) => {
  const [page, puzzle] = [await visit(t, PHONE), generated("greater-than", 4)];
  await press(page, "Enter");
  await page.locator("#editor-size").selectOption("4");
  await page.locator("#editor-kind").selectOption("greater-than");
  for (const { cells } of puzzle.constraints) {
    const [greater, smaller] = cells.map((name) => (name[1] - 1) * 4 + (name[3] - 1));
    const spot = page.locator(`[data-between="${Math.min(greater, smaller)} ${Math.max(greater, smaller)}"]`);
    await spot.tap();
    if (greater > smaller) await spot.tap();
  }
  await reload(page);
  await shows(page, "#editor-status", "exactly one solution");
  await look(page, "editor-phone");
  await press(page, "Play this puzzle");
  await shows(page, "#title", "Greater Than 4 × 4");

  const wrong = puzzle.solution.indexOf("4");
  await cell(page, wrong).tap();
  await press(page, "1");
  await press(page, "Check my work");
  await shows(page, "#answer-text", /The 1 in r\dc\d is wrong/);
  assert.match(await cell(page, wrong).getAttribute("aria-label"), /1, wrong, greater than r/);
  const [{ text }] = command("hint", JSON.stringify(puzzle), "--position", await grid(page), "--depth", "4");
  assert.ok((await page.locator("#answer-text").textContent()).includes(text.split("\n")[1]));
  assert.deepEqual(await page.locator("#answer-text p").allTextContents(), text.split("\n"));
  await look(page, "mistake-phone");
  await press(page, "Put it right");

  while ((await grid(page)).includes(".")) {
    await press(page, "Hint");
    for (const rung of [1, 2, 3]) {
      await shows(page, "#answer-title", `Hint ${rung} of 4`);
      await press(page, "Tell me more");
    }
    await press(page, "Write it in");
  }
  await shows(page, "#answer-title", "Solved!");
  await reload(page);
  await shows(page, "#answer-title", "Solved!");
  assert.equal(await grid(page), puzzle.solution);
  await press(page, "Undo");
  assert.match(await grid(page), /\./);

  const friend = await visit(t, DESKTOP, new URL(page.url()).hash);
  await shows(friend, "#grade", `Level: ${puzzle.label}`);
  assert.equal(await grid(friend), puzzle.givens);

  await press(page, "Worksheet");
  await page.getByLabel("Title").fill("Class <b>4</b>");
  await look(page, "worksheet-phone");
  assert.match(await downloadWorksheet(page), /Class <b>4<\/b>[^]*Answers/);
});

test("play by keyboard, and step through the command's steps", async (t) => {
  const puzzle = generated("classic", 9, "--level", "difficult");
  const [page, open] = [await visit(t, DESKTOP, `#puzzle=${puzzle.givens}`), puzzle.givens.indexOf(".")];
  const label = () => page.locator(".cell:focus").getAttribute("aria-label");
  await page.locator("#children").focus();
  for (const key of ["Tab", ...Array(open).fill("ArrowRight"), "Shift+Digit2", "Space", "7", "Space"]) {
    await page.keyboard.press(key);
  }
  assert.match(await label(), /empty, pencil marks 2 7$/);
  await page.keyboard.press(puzzle.solution[open]);
  assert.equal(await label(), `Row 1, column ${open + 1}, ${puzzle.solution[open]}`);
  await page.keyboard.press("Control+z");
  assert.match(await label(), /pencil marks 2 7$/);
  await page.keyboard.press("Control+y");
  await press(page, "Check my work");
  await shows(page, "#answer-title", "So far, so good");
  await press(page, "Why this cell?");
  await page.locator("#picture svg").waitFor();

  await press(page, "Pencil in all");
  await press(page, "All steps");
  const [{ steps, summary }] = command("explain", puzzle.givens);
  await shows(page, "#answer-title", "In short");
  await page.locator("#next").focus();
  for (const text of [summary, ...steps.map((step) => step.text)]) {
    assert.deepEqual(await page.locator("#answer-text p").allTextContents(), text.split("\n"));
    await page.keyboard.press("Enter");
  }
  await shows(page, "#answer-text", "This is the only solution");
  const hardest = steps.findIndex(({ placements }) => !placements.length);
  await page.locator("#place").fill(`${hardest + 1}`);
  await reload(page);
  await shows(page, "#answer-title", `Step ${hardest + 1} of`);
  await look(page, "steps-desktop");
});

test("enter givens and marks by keyboard", async (t) => {
  const page = await visit(t, DESKTOP, "#enter");
  const marked = async (kind, ...keys) => {
    await page.locator("#editor-kind").selectOption(kind);
    await cell(page, 0).focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  const says = (name) =>
    page.getByRole("gridcell", { name: `Row 1, column 1, ${name}`, exact: true }).waitFor();
  const [right, down] = ["Shift+ArrowRight", "Shift+ArrowDown"];
  await marked("difference", right, right, right);
  await says("empty, differs from r1c2 by 3");
  await marked("duplex", right, right);
  await says("empty, differs from r1c2 by 1, less than r1c2");
  await marked("kropki", down, down);
  await says("empty, with r2c1, one is 2 times the other");
  await marked("xv", right, down, down, "Control+z");
  await says("empty, with r1c2 adds up to 10, with r2c1 adds up to 10");
  await look(page, "editor-desktop");
  await marked("classic", "5", "ArrowRight", "5");
  await says("5, given, repeated");
  await shows(page, "#editor-status", "no solution");
});

test("pasted text stays text, and a fault is named", async (t) => {
  const page = await visit(t, DESKTOP, "#packed=cut-short");
  await shows(page, "#trouble", "cut short");
  const paste = async (text) => {
    await page.locator("textarea").fill(text);
    await press(page, "Open");
  };
  await press(page, "Paste");
  await paste("12..");
  await shows(page, "#paste [role=status]", /line 1/i);
  await look(page, "paste-desktop");
  const id = "<img src=x onerror=alert(1)>";
  await paste(JSON.stringify({ id, givens: "11.............." }));
  await shows(page, "#title", id);
  await shows(page, "#trouble", "no solution");
  await page.goBack();
  await shows(page, "#title", "9 × 9");
  await press(page, "Paste");
  await paste("RG.Y\nB.RG\nGR.B\nYBGR");
  await page.getByRole("gridcell", { name: "Row 1, column 2, green, given" }).waitFor();
  await press(page, "Paste");
  await paste(JSON.stringify({ givens: "12.43.1221.34321", position: "12343.1221.34321" }));
  await page.getByRole("gridcell", { name: "Row 1, column 3, 3", exact: true }).waitFor();
});

test("a child plays with colour tiles in Malay, and the teacher prints more", async (t) => {
  const page = await visit(t, PHONE);
  await page.getByLabel("Children").tap();
  await shows(page, "#title", "4 × 4");
  await page.getByRole("gridcell", { name: "empty" }).first().tap();
  await press(page, "green");
  assert.match(
    await page.locator("[aria-selected=true]").getAttribute("aria-label"),
    /column \d, green(, repeated)?$/,
  );
  await press(page, "Undo");
  await page.getByLabel("Language").selectOption("ms");
  await page.getByRole("button", { name: "hijau" }).waitFor();
  await look(page, "child-phone");
  await press(page, "Petunjuk");
  await shows(page, "[lang=ms] #answer-text", /baris|lajur|kotak/);
  await look(page, "child-hint-phone");
  await press(page, "Lembaran");
  await page.locator("#worksheet [name=count]").selectOption("4");
  assert.match(await downloadWorksheet(page, "Muat turun"), /warna/);
});

test("a game and a link that release 0.1 saved still open", async (t) => {
  const file = new URL("../../tests/release-0.1/web-game.json", import.meta.url);
  const { link, storage } = JSON.parse(readFileSync(file, "utf8"));
  const page = await visit(t, DESKTOP, link);
  await shows(page, "#grade", "Level");
  await page.evaluate((saved) => Object.assign(localStorage, saved), storage);
  await page.evaluate((hash) => history.replaceState(null, "", hash), link);
  await reload(page);
  await shows(page, "#answer-title", "Hint 2 of 4");
  assert.match(await cell(page, 0).getAttribute("aria-label"), /^Row 1, column 1, \d/);
  assert.match(await cell(page, 1).getAttribute("aria-label"), /pencil marks 3,/);
  assert.equal(await page.locator("#voice").inputValue(), "expert");
});

test("extra houses, moves and shaded cells are stated, drawn and obeyed", async (t) => {
  const house = ["r2c2", "r2c3", "r2c4", "r3c2", "r3c3", "r3c4"];
  const constraints = [
    { type: "anti-knight" },
    { type: "even", cell: "r1c1" },
    { type: "odd", cell: "r1c2" },
    { type: "house", cells: house },
  ];
  const page = await visit(t, DESKTOP, linkTo({ size: 6, constraints }));
  await shows(page, "#rules", /knight's move.*grey square.*shaded group.*grey circle/);
  await press(page, "Pencil in all");
  assert.match(await cell(page, 0).getAttribute("aria-label"), /pencil marks 2 4 6, even$/);
  for (const index of [2, 15]) {
    await cell(page, index).click();
    await press(page, "5");
  }
  assert.match(await cell(page, 15).getAttribute("aria-label"), /5, repeated, shaded group 1$/);
  await look(page, "rules-desktop");
});

test("cages are stated, drawn and read out", async (t) => {
  const cages = { 3: "r1c1 r1c2", 7: "r1c3 r1c4", 8: "r2c1 r2c2 r3c2" };
  const constraints = Object.entries(cages).map(([sum, cells]) => ({
    type: "cage",
    sum: Number(sum),
    cells: cells.split(" "),
  }));
  const page = await visit(t, DESKTOP, linkTo({ size: 4, givens: "1..4.......2..1.", constraints }));
  await shows(page, "#rules", /dashed cage/);
  await press(page, "Pencil in all");
  assert.match(await cell(page, 1).getAttribute("aria-label"), /cage/);
  await look(page, "killer-desktop");
});

test("make a puzzle to order", async (t) => {
  const page = await visit(t, DESKTOP);
  await press(page, "New puzzle");
  for (const [name, value] of Object.entries({ kind: "kropki", size: "6", level: "easy" })) {
    await page.locator(`#make [name=${name}]`).selectOption(value);
  }
  await press(page, "Make it");
  await shows(page, "#title", "Kropki 6 × 6");
  await shows(page, "#grade", "Level: easy");
  await shows(page, "#rules", "black dot");
});

test("the time for a hint to appear is measured", async (t) => {
  for (const [kind, level] of [
    ["classic", "fiendish"],
    ["greater-than", "mild"],
  ]) {
    const page = await visit(t, DESKTOP, linkTo(generated(kind, 9, "--level", level)));
    await shows(page, "#grade", "Level");
    const times = await page.evaluate(async () => {
      const [taken, byId] = [[], (id) => document.getElementById(id)];
      while (document.querySelector(".cell:empty")) {
        for (let rung = 1; rung <= 4; rung++) {
          const started = performance.now();
          byId("hint").click();
          await new Promise((resolve) =>
            new MutationObserver(() => byId("picture").firstElementChild && resolve()).observe(
              byId("picture"),
              { childList: true },
            ),
          );
          taken.push(performance.now() - started);
        }
        byId("apply").click();
      }
      return taken.map(Math.round);
    });
    await shows(page, "#answer-title", "Solved!");
    const sorted = times.toSorted((a, b) => a - b);
    const share = (part) => sorted[Math.floor(part * (times.length - 1))];
    t.diagnostic(
      `${level} ${kind} 9x9, ${times.length} hints, in ms: first ${times[0]}, median ${share(0.5)}, 95% ${share(0.95)}, slowest ${share(1)}`,
    );
  }
});
