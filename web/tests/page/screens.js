// The first screen, and those that make, open and print puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../browser.js";
import {
  cell,
  choose,
  downloaded,
  fill,
  look,
  press,
  shows,
  tap,
  textOfPdf,
  texts,
  upload,
} from "../player.js";
import { P, visit } from "../site.js";

for (const device of [DESKTOP, PHONE]) {
  test(`from the first screen, make a puzzle and print it at ${device.width} px`, async (t) => {
    const page = await visit(t, device);
    assert.deepEqual(await texts(page, ".uses h2"), [
      "Get help with my puzzle",
      "Learn to solve",
      "Make and print puzzles",
    ]);
    await look(page, "home");
    await tap(page, 'nav [href="#settings"]');
    await shows(page, "h1", "Settings");
    await look(page, "settings");
    await page.evaluate(() => history.back());
    await press(page, '.uses [href="#new"]');
    for (const [name, value] of Object.entries({ kind: "kropki", size: "6", level: "easy" }))
      await choose(page, `#${name}`, value);
    await look(page, "new");
    await press(page, "make-it");
    await shows(page, "h1", "Kropki 6 × 6");
    await shows(page, ".grade", "Level: easy");
    await press(page, '[href="#print=last"]');
    await fill(page, "#heading", "Class <b>4</b>");
    await look(page, "print");
    if (device === PHONE) return;
    assert.match(
      textOfPdf((await downloaded(page, "download")).bytes),
      /Class <b>4<\/b>[^]*black\sdot[^]*min · easy[^]*Answers/,
    );
  });
}

test("text comes by form, file, clipboard or drop; it stays text, and a fault is named", async (t) => {
  const page = await visit(t, DESKTOP, "#packed=cut-short");
  await shows(page, "#trouble", "cut short");
  await press(page, '[href="#open"]');
  await fill(page, "textarea", "12..");
  await press(page, "open");
  await shows(page, ".status", /[Ll]ine 1/);
  await look(page, "open");
  const id = "<img src=x onerror=alert(1)>";
  await upload(t, page, "#paste-file", JSON.stringify({ id, givens: "11.............." }));
  await shows(page, "h1", id);
  await shows(page, "#trouble", "no solution");
  const hand = (kind, field, text) =>
    page.evaluate(
      (name, key, value) => {
        const data = new DataTransfer();
        if (name === "drop") data.items.add(new File([value], "puzzle.txt"));
        else data.setData("text", value);
        document.body.dispatchEvent(Object.assign(new Event(name, { bubbles: true }), { [key]: data }));
      },
      kind,
      field,
      text,
    );
  await hand("paste", "clipboardData", "RG.Y\nB.RG\nGR.B\nYBGR");
  await shows(page, cell(1), "green, given");
  await hand(
    "drop",
    "dataTransfer",
    JSON.stringify({ givens: "12.43.1221.34321", position: "12343.1221.34321" }),
  );
  await shows(page, cell(2), /^Row 1, column 3, 3$/);
  await hand("paste", "clipboardData", `${P}\n12.43.1221.34321`);
  await shows(page, ".status", "2 puzzles");
  await press(page, "open");
  await shows(page, "h1", "9 × 9");
  await hand("paste", "clipboardData", "https://example.org/#puzzle=1204301221034321&for=letters");
  await shows(page, cell(1), "B, given");
});
