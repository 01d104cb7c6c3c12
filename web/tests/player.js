// What a player does on the page, and sees there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assertAccessible, assertFitsWidth, screenshot } from "./browser.js";

export const cell = (index) => `[data-cell="${index}"]`;
export const named = (name) => `[data-name="${name}"]`;
export const digitKey = (digit) => `[data-digit="${digit}"]`;

/** Waits for a function in the page to be true. Frames stop in a tab at the back, so it polls by time. */
export const until = (page, test, ...values) => page.waitForFunction(test, { polling: 15 }, ...values);

/** Waits until something in view has this text, or this label. */
export async function shows(page, selector, expected = "") {
  const source = expected.source ?? expected.replaceAll(/[$()*+.?[\]^|]/g, "\\$&");
  const test = (query, pattern) =>
    [...document.querySelectorAll(query)].some(
      (one) =>
        one.checkVisibility() &&
        !one.closest("[inert]") &&
        [one.textContent, one.ariaLabel].some((text) => text !== null && new RegExp(pattern).test(text)),
    );
  await until(page, test, selector, source).catch(async (cause) => {
    const there = await page.$$eval(`${selector}, #trouble`, (all) =>
      all.map((one) => [one.textContent, one.ariaLabel]),
    );
    throw new Error(`${selector} does not show ${expected}, but ${JSON.stringify(there)}`, { cause });
  });
}

/** Presses a control as the keyboard does, which the guard against double taps lets through. */
export async function press(page, ...names) {
  for (const name of names) {
    const selector = /^[a-z-]+$/.test(name) ? named(name) : name;
    await shows(page, selector);
    await page.$eval(selector, (control) => (control.focus(), control.click()));
  }
}

/** With a finger on a phone, and else with the mouse. */
export async function tap(page, selector) {
  await shows(page, selector);
  await (page.viewport().hasTouch ? page.tap(selector) : page.click(selector));
}

/** Two clicks in one place. The page is told that they came 200 ms apart, however slow the machine. */
export async function doubleTap(page, selector, between = async () => {}) {
  await shows(page, selector);
  const { x, y, width, height } = await boxOf(page, selector);
  const click = (clientX, clientY, timeStamp) => {
    const event = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
    Object.defineProperty(event, "timeStamp", { value: timeStamp });
    document.elementFromPoint(clientX, clientY).dispatchEvent(event);
  };
  const time = Date.now() * 1000;
  await page.evaluate(click, x + width / 2, y + height / 2, time);
  await between();
  await page.evaluate(click, x + width / 2, y + height / 2, time + 200);
}

export async function drag(page, cells) {
  for (const [order, index] of cells.entries()) {
    const { x, y, width } = await boxOf(page, cell(index));
    await page.mouse.move(x + width / 2, y + width / 2);
    if (order === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Each is a key, or several joined by `+`. */
export async function type(page, ...chords) {
  for (const keys of chords.map((chord) => chord.split("+"))) {
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.toReversed()) await page.keyboard.up(key);
  }
}

export const write = (page, index, ...digits) => press(page, cell(index), ...digits.map(digitKey));

export async function fill(page, selector, text) {
  await shows(page, selector);
  const set = (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input"));
  await page.$eval(selector, set, text);
}

export async function choose(page, selector, value) {
  await shows(page, selector);
  assert.deepEqual(await page.select(selector, value), [value]);
}

export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
export const inView = (page, selector) =>
  page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.innerText));
export const label = (page, index) => page.$eval(cell(index), (one) => one.ariaLabel);
export const boxOf = (page, selector) => page.$eval(selector, (one) => one.getBoundingClientRect().toJSON());
export const grid = (page) =>
  page.$$eval(".cell", (all) =>
    all.map((one) => (one.querySelector(".marks") ? "" : one.textContent) || ".").join(""),
  );
/** The cells that show a pencil mark of this digit. */
export const marked = (page, digit) =>
  page.$$eval(`[data-mark$=":${digit}"]`, (all) => all.map((one) => parseInt(one.dataset.mark)));

export async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const { top, bottom, height } = await boxOf(page, selector);
    assert.ok(
      height > 0 && top >= 0 && bottom <= page.viewport().height + 1,
      `${selector} is at ${top} to ${bottom}`,
    );
  }
}

/** Takes a hint to its last rung. */
export async function wholeHint(page) {
  await press(page, "hint");
  for (const rung of [1, 2, 3]) {
    await shows(page, ".slide-title", `Hint ${rung} of 4`);
    await press(page, "more");
  }
  await shows(page, named("apply"));
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector("main h1");
}

/** Checks the screen in light and in dark. */
export async function look(page, name) {
  for (const theme of ["dark", "light"]) {
    await page.evaluate((chosen) => (document.documentElement.dataset.theme = chosen), theme);
    await screenshot(page, `${name}-${page.viewport().hasTouch ? "phone" : "desktop"}-${theme}`);
    await assertAccessible(page, theme === "dark" ? ["color-contrast"] : undefined);
  }
  await assertFitsWidth(page);
}

/** The name and bytes of the file that a button hands over. */
export async function downloaded(page, name) {
  await page.evaluate(() => {
    const blobs = new Map();
    URL.createObjectURL = (blob) => (blobs.set(`blob:${blobs.size}`, blob), `blob:${blobs.size - 1}`);
    delete window.file;
    HTMLAnchorElement.prototype.click = async function () {
      const bytes = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
      delete HTMLAnchorElement.prototype.click;
      window.file = { name: this.download, bytes };
    };
  });
  await press(page, name);
  await until(page, () => window.file || document.querySelector(".fault"));
  assert.deepEqual(await texts(page, ".fault"), []);
  const file = await page.evaluate(() => ({ name: window.file.name, bytes: window.file.bytes.join() }));
  return { name: file.name, bytes: Buffer.from(file.bytes.split(",").map(Number)) };
}

export const textOfPdf = (bytes) => execFileSync("pdftotext", ["-", "-"], { input: bytes, encoding: "utf8" });

export async function upload(test, page, selector, content) {
  const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
  test.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "file.txt"), content);
  await (await page.waitForSelector(selector)).uploadFile(join(folder, "file.txt"));
}
