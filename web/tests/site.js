// The built page in a browser, and the command to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";
import { BROWSER, launch, open } from "./browser.js";
import { serve } from "./server.js";

/** The README's puzzle. r1c1 is 9. */
export const P = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...";
export const CHROMIUM_ONLY = { skip: BROWSER !== "chromium" };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/**
 * Opens the page for one test, which fails on a console error or an outside request. Each test has a
 * server of its own, and so an origin with empty storage.
 */
export async function visit(
  test,
  device,
  hash = "",
  { prepare, folder = process.env.SITE, offline = false } = {},
) {
  const site = await serve(folder);
  // Filling the offline cache in every test would only slow them down.
  if (!offline) site.edit = (name, body) => (name === "service-worker.js" ? "" : body);
  const tabs = [];
  test.after(async () => {
    for (const { page } of tabs) await page.close();
    site.close();
    assert.deepEqual(offline ? [] : tabs.flatMap(({ errors }) => errors), []);
    const requests = tabs.flatMap((tab) => tab.requests);
    assert.deepEqual(
      requests.filter((address) => !address.startsWith(new URL(site.address).origin)),
      [],
    );
  });
  const newTab = async (at) => {
    const tab = await open(browser, site.address + at, device, prepare);
    tabs.push(tab);
    await tab.page.waitForSelector("main h1");
    return Object.assign(tab.page, { site, newTab });
  };
  return newTab(hash);
}

/** What the command prints as JSON, one object a line. */
export function command(...words) {
  const printed = execFileSync(process.env.WHYDOKU, [...words, "--format", "json"], {
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const generated = (kind, size, ...flags) =>
  command("generate", "--kind", kind, "--size", `${size}`, "--seed", "1", ...flags)[0];

export const linkTo = (puzzle) => `#puzzle=${encodeURIComponent(JSON.stringify(puzzle))}`;
