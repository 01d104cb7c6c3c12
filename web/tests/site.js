// The built page on a local server, and the command to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { launch, open } from "./browser.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// Hosts often serve a page from a folder, so no address in it may start at the root.
const FOLDER = "/some/folder/";

/** The files that the server has sent. */
export const served = new Map();

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const name = pathname.slice(FOLDER.length) || "index.html";
  const body = pathname.startsWith(FOLDER) && (await readFile(join(process.env.SITE, name)).catch(() => {}));
  if (!body) return response.writeHead(404).end();
  served.set(name, body);
  response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
});

let browser;
before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await launch();
});
after(async () => {
  await browser.close();
  server.close();
});

/** Opens the page for one test, which fails on a console error or an outside request. */
export async function visit(test, device, hash = "") {
  const origin = `http://127.0.0.1:${server.address().port}`;
  const { page, errors, requests } = await open(browser, origin + FOLDER + hash, device);
  test.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
    assert.deepEqual(
      requests.filter((address) => new URL(address).origin !== origin),
      [],
    );
  });
  page.setDefaultTimeout(60_000);
  await page.waitForSelector(".cell");
  return page;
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
