// What a player does on the page, and sees there.
import { execFileSync } from "node:child_process";
import { assertAccessible, assertFitsWidth, screenshot } from "./browser.js";

export const cell = (page, index) => page.locator(".cell").nth(index);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
export const grid = async (page) =>
  (await page.locator(".cell").allTextContents()).map((text) => text || ".").join("");

export async function reload(page) {
  await page.reload();
  await page.waitForSelector(".cell");
}

export async function look(page, name) {
  await assertAccessible(page);
  await assertFitsWidth(page);
  await screenshot(page, name);
}

export async function downloadWorksheet(page, button = "Download PDF") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return execFileSync("pdftotext", [await download.path(), "-"], { encoding: "utf8" });
}
