// The page as a child meets it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../browser.js";
import {
  assertInView,
  cell,
  digitKey,
  doubleTap,
  label,
  look,
  named,
  press,
  shows,
  tap,
  texts,
  write,
} from "../player.js";
import { P, visit } from "../site.js";

test("Children leads to a 4x4, whose link opens in colours", async (t) => {
  const page = await visit(t, PHONE, `#puzzle=${P}`);
  await write(page, 0, 9);
  await tap(page, "#children");
  await shows(page, "h1", "4 × 4");
  await look(page, "child");
  const friend = await visit(t, PHONE, await page.evaluate(() => location.hash));
  await shows(friend, digitKey(2), "green");
  await press(friend, "#children");
  await shows(friend, digitKey(2), "2");
});

test("a child's double tap leaves the colour, and a mistake is pointed at in view", async (t) => {
  const page = await visit(t, PHONE, "#puzzle=1204301221034321&for=children");
  await tap(page, cell(2));
  await doubleTap(page, digitKey(4));
  await press(page, digitKey(4));
  assert.match(await label(page, 2), /yellow/);
  await press(page, "hint");
  await shows(page, ".slide-text", "The yellow with a question mark");
  assert.equal(await page.$eval(".wrong", (one) => getComputedStyle(one, "::after").content), '"?"');
  await press(page, "more");
  await shows(page, ".slide-text", "already has yellow");
  assert.doesNotMatch((await texts(page, ".slide-text"))[0], /\d/);
  await assertInView(page, ".wrong", ".slide-text", named("apply"));
  await look(page, "child-mistake");
  const { pictures } = await page.evaluate(async () => {
    const { hint } = await import("./whydoku.js");
    return hint({ givens: "12.43.1221.34321" }, { entries: [0, 0, 4] }, 1, { voice: "child" });
  });
  assert.match(pictures[0], />\?</);
});
