// Chromium, and what every page is checked for.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens a page, and records its console errors and the addresses that it asks for. */
export async function open(browser, address, device) {
  const page = await (await browser.newContext(device)).newPage();
  const seen = { errors: [], requests: [] };
  page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));
  page.on("pageerror", (error) => seen.errors.push(error.message));
  page.on("request", (request) => seen.requests.push(request.url()));
  // The page draws a seed for each new puzzle. A test must meet the same puzzles every time.
  await page.addInitScript(() => {
    let draws = 0;
    crypto.getRandomValues = (array) => array.fill(++draws);
  });
  await page.goto(address);
  return { page, ...seen };
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

export async function assertFitsWidth(page) {
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= window.innerWidth"));
}

/** Saves a screenshot if SCREENSHOTS names a folder. */
export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}
