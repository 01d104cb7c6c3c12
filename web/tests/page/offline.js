// What is fetched, and what is kept.
import assert from "node:assert/strict";
import { test } from "node:test";
import { statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DESKTOP } from "../browser.js";
import { named, press, reload, shows, until } from "../player.js";
import { CHROMIUM_ONLY, visit } from "../site.js";

test("the first load is small, the second needs no network, and a new build replaces it", async (t) => {
  const page = await visit(t, DESKTOP, "", { offline: true });
  const { site } = page;
  await until(page, () => navigator.serviceWorker.controller);
  const bytes = [...site.served.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
  t.diagnostic(`first load, with all that is kept for use offline: ${bytes} bytes gzipped`);
  assert.ok(bytes <= 1_200_000);
  assert.ok(
    ![...site.served.keys()].some((name) => /^(languages|fonts|(worksheet|lessons|photo)\.wasm)/.test(name)),
  );

  site.isDown = true;
  await reload(page);
  await press(page, '[href="#start"]', "hint");
  await shows(page, ".slide-title", "Hint 1 of 4");

  site.isDown = false;
  site.edit = (name, body) => {
    if (name === "service-worker.js") return String(body).replace('"version":"', '"version":"next-');
    return name === "messages.js" ? String(body).replace("Hint {number} of 4", "New hint {number}") : body;
  };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await shows(page, "#update");
  await Promise.all([page.waitForNavigation(), page.click(named("update-now"))]);
  await shows(page, ".slide-title", "New hint 1");
  await until(page, async () => (await caches.keys()).length === 1);
});

test("one look at the courses keeps every lesson for use offline", async (t) => {
  const page = await visit(t, DESKTOP, "#learn", { offline: true });
  const kept = ["lessons.wasm", "app/screens/learn/drill.js", "app/screens/learn/technique.js"];
  await until(
    page,
    async (names) => (await Promise.all(names.map((name) => caches.match(name)))).every(Boolean),
    kept,
  );
  await until(page, () => navigator.serviceWorker.controller);
  page.site.isDown = true;
  await reload(page);
  await press(page, '[href="#course=killer"]', '[href="#lesson=killer/2"]', '[href="#drill=killer/2"]');
  await shows(page, ".drill .board.caged");
});

test("Chromium finds the page fit to install", CHROMIUM_ONLY, async (t) => {
  const page = await visit(t, DESKTOP, "", { offline: true });
  const { installabilityErrors } = await (await page.createCDPSession()).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
});

test("the PDF writer is under 3 MB", CHROMIUM_ONLY, (t) => {
  const { size } = statSync(`${process.env.SITE}/worksheet.wasm`);
  t.diagnostic(`worksheet.wasm: ${size} bytes`);
  assert.ok(size < 3_000_000);
});
