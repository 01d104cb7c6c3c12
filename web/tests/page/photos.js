// Help from a photo or a screenshot.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { DESKTOP, PHONE } from "../browser.js";
import {
  assertInView,
  cell,
  digitKey,
  grid,
  label,
  look,
  marked,
  named,
  press,
  shows,
  upload,
} from "../player.js";
import { visit } from "../site.js";

const fixture = (name) => fileURLToPath(new URL(`../../../fixtures/photos/${name}`, import.meta.url));
const truthOf = (name) =>
  JSON.parse(readFileSync(fixture("expected.json"))).find(({ file }) => file === name);
const digitsOf = ({ givens, entries }) =>
  givens.map((given, index) => given || entries[index] || ".").join("");
const doubted = (page) => page.$$eval(".doubted", (all) => all.map((one) => Number(one.dataset.cell)));

/** As a drop or a paste does. */
const hand = (page, name, type, event, field) =>
  page.evaluate(
    async (base64, kind, eventName, key) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], "picture", { type: kind }),
      );
      document.body.dispatchEvent(Object.assign(new Event(eventName, { bubbles: true }), { [key]: data }));
    },
    readFileSync(fixture(name), "base64"),
    type,
    event,
    field,
  );

for (const device of [DESKTOP, PHONE]) {
  test(`a photo is shown beside its grid, and a tap settles each doubt at ${device.width} px`, async (t) => {
    const [page, truth] = [await visit(t, device), truthOf("paper.jpg")];
    await press(page, '[href="#photo"]');
    await shows(page, "h1", "photo or a screenshot");
    await look(page, "photo-choose");
    assert.ok(!page.site.served.has("photo.wasm"));
    await (await page.$(device === PHONE ? "#photo-take" : "#photo-choose")).uploadFile(fixture("paper.jpg"));
    await shows(page, ".verdict", "have one solution");
    await assertInView(page, ".verdict", ".photo", ".reading", ".keypad", named("photo-play"));
    await look(page, "photo");
    const [doubts, read] = [await doubted(page), await grid(page)];
    assert.ok(doubts.length > 0);
    for (const index of doubts) {
      await shows(page, ".close-up", `Row ${Math.floor(index / 9) + 1}, column ${(index % 9) + 1}: `);
      const right = digitsOf(truth)[index];
      await press(page, read[index] === right ? "photo-confirm" : right === "." ? "erase" : digitKey(right));
    }
    assert.deepEqual(await doubted(page), []);
    await press(page, "photo-play");
    await shows(page, ".play h1");
    assert.equal(await grid(page), digitsOf(truth));
    assert.match(await label(page, 0), /, 8$/);
    assert.match(await label(page, 4), /, 3, given$/);
    await page.evaluate(() => history.back());
    await shows(page, ".comparison h1");
    assert.equal(await grid(page), digitsOf(truth));
  });
}

test("a pasted screenshot keeps its entries and marks, and a given that spoils it is noticed", async (t) => {
  const [page, truth] = [await visit(t, DESKTOP), truthOf("dark.png")];
  await hand(page, "dark.png", "image/png", "paste", "clipboardData");
  await shows(page, ".verdict", "have one solution");
  await look(page, "screenshot");
  await press(page, cell(1), digitKey(7));
  await shows(page, ".verdict.fault", "no solution");
  await press(page, digitKey(6), "photo-entry");
  await shows(page, cell(1), /, 6$/);
  await press(page, "photo-given");
  await shows(page, ".verdict", "have one solution");
  await press(page, "photo-play");
  await shows(page, ".play h1");
  assert.equal(await grid(page), digitsOf(truth));
  assert.deepEqual(
    await marked(page, 5),
    truth.marks.flatMap((digits, index) => (digits.includes(5) ? index : [])),
  );
  await press(page, "hint");
  await shows(page, ".slide-text p");
  await hand(page, "six.webp", "image/webp", "drop", "dataTransfer");
  await shows(page, ".comparison h1");
  assert.equal(await grid(page), digitsOf(truthOf("six.webp")));
});

test("a picture without a grid, and a file that is no picture, are refused with the reason", async (t) => {
  const page = await visit(t, DESKTOP, "#photo");
  await upload(t, page, "#photo-choose", "words");
  await shows(page, ".status", "not a JPEG, PNG or WebP");
  const blank = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 600, height: 600 }).toDataURL(),
  );
  await upload(t, page, "#photo-choose", Buffer.from(blank.split(",")[1], "base64"));
  await shows(page, ".status", "No 9x9, 6x6 or 4x4 Sudoku was found");
});

test("the time to read a 12-megapixel photo is measured", async (t) => {
  const page = await visit(t, DESKTOP);
  const { took, givens, size } = await page.evaluate(
    async (base64) => {
      const small = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))]),
      );
      const scale = Math.sqrt(12e6 / small.width / small.height);
      const canvas = new OffscreenCanvas(Math.ceil(small.width * scale), Math.ceil(small.height * scale));
      canvas.getContext("2d").drawImage(small, 0, 0, canvas.width, canvas.height);
      const file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.97 });
      const [{ readPicture }, started] = [await import("./whydoku.js"), performance.now()];
      const { puzzle } = await readPicture(file);
      return { took: Math.round(performance.now() - started), givens: puzzle.givens, size: file.size };
    },
    readFileSync(fixture("paper.jpg"), "base64"),
  );
  assert.equal(givens.replaceAll(".", "0"), truthOf("paper.jpg").givens.join(""));
  t.diagnostic(`a 12-megapixel JPEG of ${size} bytes, with the loading of the reader: ${took} ms`);
});
