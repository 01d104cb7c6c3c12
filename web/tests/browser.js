// Chromium and Firefox, both driven by Puppeteer, and what every page is checked for.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import puppeteer from "puppeteer-core";

export const PHONE = { width: 390, height: 720, hasTouch: true };
export const DESKTOP = { width: 1200, height: 800 };
/** `chromium`, or `firefox`, which is driven over WebDriver BiDi. */
export const BROWSER = process.env.BROWSER_UNDER_TEST ?? "chromium";

const found = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export function launch() {
  if (BROWSER === "firefox") {
    return puppeteer.launch({
      browser: "firefox",
      // Its events for each request are slow. The page's own policy turns an outside one into a console error.
      networkEnabled: false,
      executablePath: process.env.FIREFOX ?? found("firefox-esr"),
    });
  }
  const args = ["--disable-gpu", "--disable-quic", "--no-sandbox"];
  return puppeteer.launch({ executablePath: process.env.CHROMIUM ?? found("chromium"), args });
}

/** Opens a tab, and records its console errors and the addresses that it asks for. `prepare` runs in it first. */
export async function open(context, address, device, prepare) {
  const page = await context.newPage();
  const seen = { errors: [], requests: [] };
  page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));
  page.on("pageerror", (error) => seen.errors.push(error.message));
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || seen.requests.push(request.url()));
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  await page.setViewport(device);
  // The page draws a seed for each new puzzle. A test must meet the same puzzles every time.
  await page.evaluateOnNewDocument(() => {
    let draws = 0;
    crypto.getRandomValues = (array) => array.fill(++draws);
  });
  if (prepare) await page.evaluateOnNewDocument(prepare);
  await page.goto(address);
  return { page, ...seen };
}

/** `rules` narrows the check to some of axe's. */
export async function assertAccessible(page, rules) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${axe.source};0`);
  const serious = await page.evaluate(
    async (options) => {
      const { violations } = await window.axe.run(options);
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    },
    { resultTypes: ["violations"], ...(rules && { runOnly: rules }) },
  );
  assert.deepEqual(serious, []);
}

export async function assertFitsWidth(page) {
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= window.innerWidth"));
}

/** Saves a screenshot if SCREENSHOTS names a folder. */
export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${BROWSER}-${name}.png` });
}
