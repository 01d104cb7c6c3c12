// The player's choices, and the wording that they call for.
import { LANGUAGES } from "../../say.js";
import { load, onChangeElsewhere, save } from "./storage.js";
/** @import { Language, Options, Puzzle, Symbols } from "../../whydoku.js" */

/**
 * @typedef {object} Settings
 * @property {boolean} children
 * @property {Language} language
 * @property {"beginner" | "expert"} voice
 * @property {Symbols} symbols
 * @property {"system" | "light" | "dark"} theme
 * @property {boolean} timer
 * @property {boolean} tidyMarks A new entry puts away the pencil marks that it rules out.
 * @property {{givens?: string, symbols: Symbols}} [typed] A pasted puzzle keeps the symbols that it came in.
 */

/** The first of the browser's languages that the page has. */
function preferredLanguage() {
  return navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** @type {Settings} */
export const settings = {
  children: false,
  language: preferredLanguage(),
  voice: "beginner",
  symbols: "digits",
  theme: "system",
  timer: false,
  tidyMarks: true,
  ...load("settings"),
};

/** @type {((isFromOtherTab: boolean) => void)[]} */
const listeners = [];

/** @param {(typeof listeners)[number]} listener */
export const onSettingsChange = (listener) => listeners.push(listener);

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  save("settings", Object.assign(settings, changes));
  for (const listener of listeners) listener(false);
}

onChangeElsewhere("settings", () => {
  Object.assign(settings, { typed: undefined }, load("settings"));
  for (const listener of listeners) listener(true);
});

/** What every call to the engine takes. @param {AbortSignal} [signal] */
export const callOptions = (signal) => ({ signal, language: settings.language });

/** The engine keeps digits where these symbols cannot serve. @param {Puzzle} puzzle @returns {Options & {symbols: Symbols}} */
export function wordingFor(puzzle) {
  const { children, typed, symbols } = settings;
  const chosen = children ? "colours" : typed && typed.givens === puzzle.givens ? typed.symbols : symbols;
  return {
    voice: settings.children ? "child" : settings.voice,
    symbols: chosen,
    language: settings.language,
  };
}
