// The page's words, in the chosen language.
import { LANGUAGES, say } from "../say.js";
import { create, element } from "./dom.js";
import { settings } from "./settings.js";

/** @param {string} id @param {Record<string, string | number>} [values] */
export const word = (id, values) => say(id, values, settings.language);

/** An option whose text follows the language. @param {string} id @param {string} value */
export const wordedOption = (id, value) => create("option", { value, "data-word": id }, word(id));

/** Each language is named in its own words. */
export function offerLanguages() {
  const option = (/** @type {string} */ tag) =>
    create("option", { value: tag, lang: tag }, say("own-language", {}, tag));
  element("language").replaceChildren(...LANGUAGES.map(option));
}

export function translatePage() {
  document.documentElement.lang = settings.language;
  for (const target of document.querySelectorAll("[data-word]")) {
    const count = target.getAttribute("data-count") ?? "";
    target.textContent = word(target.getAttribute("data-word") ?? "", { count });
  }
  for (const target of document.querySelectorAll("[data-label]")) {
    target.ariaLabel = word(target.getAttribute("data-label") ?? "");
  }
}
