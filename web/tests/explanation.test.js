import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, assertAccessible, assertFitsWidth, launch, open, screenshot } from "./browser.js";
import { inView, texts } from "./player.js";

const TITLE = `<script>alert(1)</script> & "friends"`;
// Figure 1.2 of Toh's thesis on 4x4 Sudoku for children (2007).
const GIVENS = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...";
const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
const address = pathToFileURL(join(folder, "steps.html")).href;
let browser;

before(async () => {
  const puzzle = JSON.stringify({ id: TITLE, title: TITLE, givens: GIVENS });
  execFileSync(process.env.WHYDOKU, ["explain", puzzle, "-o", join(folder, "steps.html")]);
  browser = await launch();
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const heading = async (page) => (await inView(page, "section h2")).join();

test("buttons and keys move through the steps, with no error and no request", async () => {
  const { page, errors, requests } = await open(browser, address, DESKTOP);
  assert.equal((await inView(page, "h1")).join(), TITLE);
  assert.equal(await page.title(), TITLE);
  assert.equal((await texts(page, "script")).length, 1);
  await page.click("#next");
  assert.match(await heading(page), /^Step 1 of \d+$/);
  assert.match((await texts(page, "[role=status]")).join(), /So r9c4 is 3/);
  await screenshot(page, "explanation-desktop");
  await assertAccessible(page);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  assert.match(await heading(page), /^Step 2 /);
  await page.keyboard.press("End");
  assert.equal(await heading(page), "Result");
  assert.deepEqual(errors, []);
  assert.deepEqual(requests, [address]);
});

test("on a phone a step can be tried before it is shown", async () => {
  const { page, errors } = await open(browser, address, PHONE);
  await page.tap("#try");
  await page.tap("#next");
  const words = async () => (await inView(page, "section .words")).join();
  assert.doesNotMatch(await words(), /r9c4/);
  await assertAccessible(page);
  await page.tap("section:not([hidden]) .reveal");
  assert.match(await words(), /So r9c4 is 3/);
  await assertFitsWidth(page);
  await screenshot(page, "explanation-phone");

  await page.$eval("main", (target) => {
    const finger = (clientX) => [new Touch({ identifier: 1, target, clientX, clientY: 300 })];
    target.dispatchEvent(new TouchEvent("touchstart", { bubbles: true, touches: finger(300) }));
    target.dispatchEvent(new TouchEvent("touchend", { bubbles: true, changedTouches: finger(100) }));
  });
  assert.match(await heading(page), /^Step 2 /);
  assert.deepEqual(errors, []);
});

test("in print every step shows", async () => {
  const { page } = await open(browser, address, DESKTOP);
  await page.emulateMediaType("print");
  assert.equal((await inView(page, "section")).length, (await texts(page, "section")).length);
  assert.deepEqual(await inView(page, "nav, .question"), []);
});
