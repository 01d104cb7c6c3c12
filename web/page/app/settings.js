// The player's choices, and the wording that they call for.
import { load, save } from "./storage.js";
/** @import { Options, Puzzle, Symbols } from "../whydoku.js" */

/**
 * @typedef {object} Settings
 * @property {boolean} children
 * @property {"en" | "ms"} language
 * @property {"beginner" | "expert"} voice
 * @property {Symbols} symbols
 * @property {{givens: string, symbols: Symbols}} [typed] A pasted puzzle keeps the symbols that it came in.
 */

/** @type {Settings} */
export const settings = {
  children: false,
  language: "en",
  voice: "beginner",
  symbols: "digits",
  ...load("settings"),
};

/** @param {object} changes */
export function changeSettings(changes) {
  save("settings", Object.assign(settings, changes));
}

/** Malay has the child's voice only. */
export const language = () => (settings.children ? settings.language : "en");

/** The engine keeps digits where these symbols cannot serve. @param {Puzzle} puzzle @returns {Options & {symbols: Symbols}} */
export function wordingFor(puzzle) {
  const { children, typed, symbols } = settings;
  const chosen = children ? "colours" : typed && typed.givens === puzzle.givens ? typed.symbols : symbols;
  return {
    voice: settings.children ? "child" : settings.voice,
    symbols: chosen,
    language: language(),
  };
}
