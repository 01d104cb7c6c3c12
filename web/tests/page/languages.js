// The web page in Malay and Chinese.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../browser.js";
import {
  choose,
  downloaded,
  fill,
  grid,
  look,
  press,
  reload,
  shows,
  textOfPdf,
  texts,
  write,
} from "../player.js";
import { CHROMIUM_ONLY, P, command, generated, linkTo, visit } from "../site.js";

/** Names of keys and formats, which Chinese writes in Latin letters too. */
const NAMES = /whydoku|English|Melayu \(terjemahan mesin\)|JSON|Shift|Delete|Ctrl|XV/g;
const IN_CHINESE = {
  prepare: () => Object.defineProperty(navigator, "languages", { value: ["fr", "zh-CN"] }),
};

/** The words in Latin letters that the page shows or would read out. */
async function latinWords(page) {
  const text = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
    return [document.title, document.body.textContent, ...labels].join(" ");
  });
  return text.replaceAll(NAMES, " ").match(/[A-Za-z]{3,}/g) ?? [];
}

test("every sentence of the page is in each language", CHROMIUM_ONLY, () => {
  const ids = (tag) =>
    readFileSync(new URL(`../../../messages/${tag}/page.ftl`, import.meta.url), "utf8")
      .match(/^page-\S+/gm)
      .toSorted();
  for (const tag of ["ms", "zh"]) assert.deepEqual(ids(tag), ids("en"));
});

test("a Chinese browser gets every screen in Chinese, with the command's steps", CHROMIUM_ONLY, async (t) => {
  const puzzle = generated("killer", 6);
  const page = await visit(t, PHONE, linkTo({ ...puzzle, id: undefined }), IN_CHINESE);
  await shows(page, "[lang=zh] .grade", "等级：");
  assert.ok(page.site.served.has("languages/zh.ftl") && !page.site.served.has("languages/ms.ftl"));
  await press(page, "solve");
  const [{ steps, summary }] = command("explain", JSON.stringify(puzzle), "--language", "zh");
  await shows(page, ".slide-title", "概要");
  for (const text of [summary, ...steps.slice(0, 5).map((step) => step.text)]) {
    assert.deepEqual(await texts(page, ".slide-text p"), text.split("\n"));
    await press(page, "next");
  }
  assert.deepEqual(await latinWords(page), []);
  await look(page, "chinese");
  const titles = {
    "#": "会讲道理",
    "#new": "新题目",
    "#open": "粘贴",
    "#enter": "录入",
    "#games": "已存",
    "#settings": "设置",
    "#print": "练习纸",
  };
  for (const [hash, title] of Object.entries(titles)) {
    await page.evaluate((address) => (location.hash = address), hash);
    await shows(page, "h1", title);
    assert.deepEqual(await latinWords(page), [], hash);
  }
});

test("a change of language keeps the game and the hint, and is remembered", async (t) => {
  const page = await visit(t, PHONE, `#puzzle=${P}`);
  await write(page, 0, 9);
  await press(page, "hint");
  await shows(page, ".slide-title", "Hint 1 of 4");
  await press(page, 'nav [href="#settings"]');
  await choose(page, "#language", "ms");
  await shows(page, "h1", "Tetapan");
  await press(page, ".card .primary");
  await shows(page, ".slide-text", "Lihat");
  await reload(page);
  await shows(page, ".slide-title", "Petunjuk 1 daripada 4");
  await press(page, "close");
  assert.equal(await grid(page), `9${P.slice(1)}`);
  await look(page, "malay");
});

test("a Chinese worksheet comes as HTML, and prints with its key", CHROMIUM_ONLY, async (t) => {
  const page = await visit(t, DESKTOP, linkTo(generated("classic", 6)), IN_CHINESE);
  await press(page, '[href="#print=last"]');
  await fill(page, "#heading", "三年级 <b>二班</b>");
  const { name, bytes } = await downloaded(page, "download");
  assert.equal(name, "worksheet.html");
  await shows(page, ".status", "HTML");
  await page.goto("about:blank");
  await page.setContent(String(bytes));
  const printed = textOfPdf(await page.pdf({ preferCSSPageSize: true }));
  const pages = printed.normalize("NFKC").replaceAll(/[ \n]/g, "").split("\f").slice(0, -1);
  assert.equal(pages.length, 2);
  assert.match(pages[0], /三年级<b>二班<\/b>.*填满盘面/);
  assert.match(pages[1], /答案/);
});

test("every call of the API takes a language", CHROMIUM_ONLY, async (t) => {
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
  [/Tahap/, /分不出宫/, /`fr`/, /数/].forEach((expected, index) => assert.match(said[index], expected));
});
