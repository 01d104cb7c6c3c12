import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, assertAccessible, assertFitsWidth, launch, open, screenshot } from "./browser.js";
import { inView } from "./player.js";

const TITLE = `<script>alert(1)</script> & "friends"`;
const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
let browser;

before(async () => {
  browser = await launch();
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function slides(...command) {
  const file = join(folder, "slides.html");
  execFileSync(process.env.WHYDOKU, [...command, "--slides", "-o", file]);
  return open(browser, pathToFileURL(file).href, DESKTOP);
}

const heading = async (page) => (await inView(page, "section h2")).join();

test("keys and clicks go from a question to its answer, and a reload keeps the place", async () => {
  const { page, errors, requests } = await slides("lesson", "naked-pair", "--title", TITLE);
  assert.equal(await heading(page), TITLE);
  assert.equal(requests.length, 1);
  for (const key of ["ArrowRight", " ", "PageDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await heading(page), "A. Finish this one");
  await page.mouse.click(900, 400);
  await page.reload();
  assert.equal(await heading(page), "A. Finish this one (answer)");
  await screenshot(page, "slide");
  await assertAccessible(page);
  await assertFitsWidth(page);
  const { width, height } = await page.$$eval("section", (all) =>
    all
      .find((one) => one.checkVisibility())
      .getBoundingClientRect()
      .toJSON(),
  );
  assert.equal(Math.round((9 * width) / height), 16);
  assert.deepEqual(errors, []);
});

test("in the browser's own type, nothing overlaps or leaves its slide", async () => {
  for (const language of ["en", "ms", "zh"]) {
    const { page } = await slides("lesson", "duplex", "--language", language);
    await page.emulateMediaType("print");
    const faults = await page.$$eval("section", (sections) =>
      sections.flatMap((section) => {
        const boxes = [...section.children].map((child) => child.getBoundingClientRect());
        const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
        const meet = (a, b) => shared(a, b, "left", "right") > 2 && shared(a, b, "top", "bottom") > 2;
        const isLow = (box) => box.bottom > section.getBoundingClientRect().bottom;
        const isBad = boxes.some((a, index) => isLow(a) || boxes.slice(0, index).some((b) => meet(a, b)));
        return isBad ? [section.id] : [];
      }),
    );
    assert.deepEqual(faults, [], language);
  }
});
