// The page's words, in the chosen language.
import { say } from "../say.js";
import { settings } from "./state/settings.js";

/** @param {string} id @param {Record<string, string | number>} [values] */
export const word = (id, values) => say(id, values, settings.language);
