// The words that a child may meet, in the chosen language.
import { say } from "../say.js";
import { language } from "./settings.js";

/** @param {string} id @param {Record<string, string | number>} [values] */
export const word = (id, values) => say(id, values, language());

/** Sets an element's text and language. @param {HTMLElement} target @param {string} text */
export function write(target, text) {
  target.textContent = text;
  target.lang = language();
}

export function translatePage() {
  for (const target of document.querySelectorAll("[data-word]")) {
    if (target instanceof HTMLElement) write(target, word(target.dataset.word ?? ""));
  }
}
