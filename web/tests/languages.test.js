// The web page in Malay and Chinese.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, screenshot } from "./browser.js";
import { cell, grid, look, press, reload, shows } from "./player.js";
import { command, generated, linkTo, served, visit } from "./site.js";

/** Names of keys and formats, which Chinese writes in Latin letters too. */
const NAMES = /whydoku|English|Melayu \(terjemahan mesin\)|JSON|Shift|Delete|Ctrl|XV/g;

/** The words in Latin letters that the page shows or would read out, in its dialogs too. */
async function latinWords(page) {
  const text = await page.evaluate(() => {
    const body = document.body.cloneNode(true);
    for (const unseen of body.querySelectorAll("noscript")) unseen.remove();
    const labels = [...body.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
    return [document.title, body.textContent, ...labels].join(" ");
  });
  return text.replaceAll(NAMES, " ").match(/[A-Za-z]{3,}/g) ?? [];
}

test("a Chinese browser gets a Chinese page, with the command's steps", async (t) => {
  const puzzle = generated("killer", 6);
  const page = await visit(t, { ...PHONE, locale: "zh-CN" }, linkTo({ ...puzzle, id: undefined }));
  await shows(page, "[lang=zh] #grade", "等级：");
  assert.ok(served.has("languages/zh.ftl") && !served.has("languages/ms.ftl"));
  await press(page, "全部步骤");
  const [{ steps, summary }] = command("explain", JSON.stringify(puzzle), "--language", "zh");
  await shows(page, "#answer-title", "概要");
  for (const text of [summary, ...steps.slice(0, 5).map((step) => step.text)]) {
    assert.deepEqual(await page.locator("#answer-text p").allTextContents(), text.split("\n"));
    await press(page, "下一步");
  }
  assert.deepEqual(await latinWords(page), []);
  await look(page, "chinese-phone");

  await press(page, "粘贴");
  await page.locator("textarea").fill("12..");
  await press(page, "打开");
  await shows(page, "#paste [role=status]", "这里没有题目");
  await press(page, "取消");
  await press(page, "录入");
  await shows(page, "#editor-status", "不止一个解");
  assert.deepEqual(await latinWords(page), []);
  await look(page, "chinese-editor-phone");
});

test("a change of language keeps the game and the hint, and is remembered", async (t) => {
  const puzzle = generated("greater-than", 4);
  const page = await visit(t, { ...DESKTOP, locale: "fr" }, linkTo(puzzle));
  await cell(page, 0).click();
  await press(page, puzzle.solution[0]);
  await press(page, "Hint");
  await shows(page, "#answer-title", "Hint 1 of 4");
  const before = await grid(page);
  await page.getByLabel("Language").selectOption({ label: "Melayu (terjemahan mesin)" });
  await shows(page, "#answer-text", "Lihat");
  await reload(page);
  await shows(page, "#answer-title", "Petunjuk 1 daripada 4");
  await shows(page, "#grade", "Tahap:");
  await shows(page, "#rules", "Isi grid");
  assert.equal(await grid(page), before);
  await look(page, "malay-desktop");
  await page.getByLabel("Bahasa").selectOption("en");
  await shows(page, "#answer-text", "Look at");
  await press(page, "New puzzle");
  assert.equal(await page.locator("#make [name=kind] :checked").textContent(), "Greater Than");
});

test("a Chinese worksheet comes as HTML, and prints with its key", async (t) => {
  const page = await visit(t, { ...DESKTOP, locale: "zh" }, linkTo(generated("classic", 6)));
  await press(page, "练习纸");
  await page.getByLabel("标题").fill("三年级 <b>二班</b>");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "下载")]);
  assert.equal(download.suggestedFilename(), "worksheet.html");
  await shows(page, "#worksheet [role=status]", "HTML");
  await look(page, "chinese-worksheet-dialog");

  const sheet = await page.context().newPage();
  await sheet.setContent(readFileSync(await download.path(), "utf8"));
  await screenshot(sheet, "chinese-worksheet");
  const printed = execFileSync("pdftotext", ["-", "-"], { input: await sheet.pdf(), encoding: "utf8" });
  const pages = printed.normalize("NFKC").replaceAll(/[ \n]/g, "").split("\f").slice(0, -1);
  assert.equal(pages.length, 2);
  assert.match(pages[0], /三年级<b>二班<\/b>.*填满盘面/);
  assert.match(pages[1], /答案/);
});

test("every call of the API takes a language", async (t) => {
  const page = await visit(t, DESKTOP);
  const said = await page.evaluate(async () => {
    const { generate, grade, read, worksheet } = await import("./whydoku.js");
    const [puzzle, refusal] = [{ givens: "12.43.1221.34321" }, ({ message }) => message];
    return [
      (await grade(puzzle, { language: "ms" })).text,
      await generate({ size: 7 }, { language: "zh" }).catch(refusal),
      await read("", { language: "fr" }).catch(refusal),
      await worksheet([puzzle], { title: "数独" }).catch(refusal),
    ];
  });
  [/^1 bintang.* Tahap/, /分不出宫/, /`fr`/, /数/].forEach((expected, index) =>
    assert.match(said[index], expected),
  );
});
