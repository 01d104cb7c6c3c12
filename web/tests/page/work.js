// A player's work is never lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readFileSync } from "node:fs";
import { DESKTOP, PHONE } from "../browser.js";
import { cell, downloaded, grid, label, look, press, reload, shows, upload, write } from "../player.js";
import { P, visit } from "../site.js";

test("two tabs agree", async (t) => {
  const first = await visit(t, DESKTOP, `#puzzle=${P}`);
  const second = await first.newTab(`#puzzle=${P}`);
  await first.bringToFront();
  await write(first, 0, 9);
  await second.bringToFront();
  await shows(second, cell(0), /, 9$/);
  await press(second, "hint");
  await shows(second, ".slide-title", "Hint 1 of 4");
  await write(second, 75, 3);
  await first.bringToFront();
  await shows(first, cell(75), /, 3$/);
  await reload(first);
  assert.match(await grid(first), /^9.{74}3/);
});

test("blocked storage is reported, and the game goes on and can be exported", async (t) => {
  const prepare = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const page = await visit(t, DESKTOP, `#puzzle=${P}`, { prepare });
  await shows(page, "#unsaved", "blocks storage");
  await write(page, 0, 9);
  await press(page, 'nav [href="#games"]');
  assert.equal(JSON.parse((await downloaded(page, "export")).bytes).games[0].timeline.now.entries[0], 9);
});

test("full storage is reported, costs no other game, and is written once there is room", async (t) => {
  const page = await visit(t, DESKTOP, "#puzzle=1204301221034321");
  await write(page, 2, 3);
  await page.evaluate((hash) => (location.hash = hash), `#puzzle=${P}`);
  await shows(page, "h1", "9 × 9");
  await page.evaluate(() => {
    for (let length = 2 ** 22, count = 0; length >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(length));
      } catch {
        length /= 2;
      }
    }
  });
  await write(page, 0, 9);
  await shows(page, "#unsaved", "storage is full");
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await write(page, 75, 3);
  assert.equal(await page.$("#unsaved"), null);
  await reload(page);
  assert.match(await grid(page), /^9.{74}3/);
  await press(page, 'nav [href="#games"]');
  await shows(page, ".games li", "4 × 41 of 3 cells");
});

test("games are listed, exported, deleted and imported", async (t) => {
  const page = await visit(t, PHONE, `#puzzle=${P}`);
  await write(page, 0, 9);
  await press(page, 'nav [href="#games"]');
  await shows(page, ".games a", /Sudoku 9 × 91 of 55 cells/);
  await look(page, "games");
  const file = JSON.parse((await downloaded(page, "export")).bytes);
  await press(page, "delete");
  await shows(page, ".games", "none yet");
  await upload(t, page, "#import", "[]");
  await shows(page, "#trouble", "not a file of exported games");
  file.games.push(
    { address: "javascript:alert(1)" },
    { address: "#puzzle=1204301221034321", timeline: { now: { entries: [0, 0, 99], marks: 7 } } },
  );
  await upload(t, page, "#import", JSON.stringify(file));
  await shows(page, ".status", "2 of 3");
  await shows(page, ".games a", "0 of 3 cells");
  await press(page, ".games a");
  await shows(page, cell(0), /, 9$/);
  await press(page, "undo");
  assert.equal(await grid(page), P);
});

test("a game, a link, a draft and the settings of release 0.1 open whole", async (t) => {
  const { link, storage } = JSON.parse(
    readFileSync(new URL("../../../tests/release-0.1/web-game.json", import.meta.url)),
  );
  const draft = {
    now: {
      kind: "xv",
      puzzle: {
        size: 4,
        box: [2, 2],
        givens: "3...............",
        constraints: [{ type: "all-marked", marks: ["sum:5", "sum:10"] }],
      },
    },
  };
  const page = await visit(t, DESKTOP);
  await page.evaluate((saved) => void Object.assign(localStorage, saved), {
    ...storage,
    "whydoku.1.draft": JSON.stringify(draft),
  });
  await page.evaluate((hash) => history.replaceState(null, "", hash), link);
  await reload(page);
  await shows(page, ".slide-title", "Hint 2 of 4");
  assert.match(await label(page, 0), /^Row 1, column 1, 2/);
  assert.match(await label(page, 1), /pencil marks 3,/);
  await press(page, "undo", "undo", "undo");
  assert.equal(await grid(page), ".".repeat(16));
  await press(page, 'nav [href="#settings"]');
  await shows(page, "#voice");
  assert.equal(await page.$eval("#voice", ({ value }) => value), "expert");
  await page.evaluate(() => (location.hash = "#enter"));
  await shows(page, cell(0), "3, given");
  await shows(page, "#rule-all-xv:checked");
});
