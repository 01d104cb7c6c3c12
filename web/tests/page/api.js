// The JavaScript API gives what the command gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "../browser.js";
import { CHROMIUM_ONLY, command, generated, visit } from "../site.js";

const KINDS = "classic greater-than difference duplex futoshiki consecutive kropki xv thermo diagonal jigsaw";

const call = (page, name, ...values) =>
  page.evaluate(async ([called, given]) => (await import("./whydoku.js"))[called](...given), [name, values]);

test("puzzles, steps and grades are the command's", CHROMIUM_ONLY, async (t) => {
  const page = await visit(t, DESKTOP);
  const requests = [
    ...KINDS.split(" ").map((kind) => ({ kind, size: 6 })),
    ...["mild", "difficult", "fiendish"].map((level) => ({ kind: "classic", size: 9, level })),
  ];
  for (const request of requests) {
    const puzzle = generated(
      request.kind,
      request.size,
      ...(request.level ? ["--level", request.level] : []),
    );
    assert.deepEqual(await call(page, "generate", { ...request, seed: 1 }), [puzzle]);
    const [expected] = command("explain", JSON.stringify(puzzle));
    const { steps, pictures, grade } = await call(page, "explain", puzzle);
    assert.deepEqual(steps, expected.steps, request.kind);
    assert.deepEqual(grade, expected.grade, request.kind);
    assert.equal(pictures.length, steps.length);
  }
});

test("hints and answers are the command's, and faults are named", async (t) => {
  const [page, puzzle] = [await visit(t, DESKTOP), generated("classic", 9)];
  const text = JSON.stringify(puzzle);
  for (const depth of [1, 2, 3, 4]) {
    const { pictures, ...hint } = await call(page, "hint", puzzle, {}, depth, { voice: "expert" });
    assert.deepEqual(
      { id: puzzle.id, ...hint },
      command("hint", text, "--depth", `${depth}`, "--voice", "expert")[0],
    );
    assert.match(pictures[0], /^<svg/);
  }
  assert.deepEqual(
    (await call(page, "why", puzzle, {}, "r5c5")).steps,
    command("why", text, "r5c5")[0].steps,
  );
  assert.equal(await call(page, "check", puzzle, {}), null);
  assert.equal((await call(page, "grade", { size: 4 })).status, "multiple-solutions");
  assert.match((await call(page, "read", "12.."))[0].error, /line 1/);
  await assert.rejects(call(page, "why", puzzle, {}, "r10c1"), /outside the 9x9 grid/);
  await assert.rejects(call(page, "explain", { size: 99 }), /99/);
  await assert.rejects(call(page, "hint", puzzle, {}, 5), /1, 2, 3 or 4/);
});

test("a long search holds nothing up, and can be cancelled", async (t) => {
  const page = await visit(t, DESKTOP);
  const seen = await page.evaluate(async () => {
    const { generate, read } = await import("./whydoku.js");
    const controller = new AbortController();
    const long = generate({ level: "extreme" }, { count: 10_000, signal: controller.signal }).catch(
      ({ name }) => name,
    );
    const [during] = await read("12.43.1221.34321");
    controller.abort();
    return [during.puzzle.size, await long, (await generate({ size: 6 }))[0].size];
  });
  assert.deepEqual(seen, [4, "AbortError", 6]);
});
