// Runs calls on one instance of an engine. See web/engine for the other side.
import * as lessons from "./lessons.bindings.js";
import * as photo from "./photo.bindings.js";
import * as whydoku from "./whydoku.bindings.js";
import * as worksheet from "./worksheet.bindings.js";

/**
 * @typedef {object} Job
 * @property {keyof typeof ENGINES} name
 * @property {WebAssembly.Module} module
 * @property {string} call
 * @property {string} language
 * @property {string} [messages]
 * @property {ArrayBuffer[]} fonts
 * @property {Blob} [file]
 */

const ENGINES = { lessons, photo, whydoku, worksheet };
const installed = new Set();
let hasFonts = false;

/** @param {Job} job */
export async function perform({ name, module, call, language, messages, fonts, file }) {
  try {
    const engine = ENGINES[name];
    await engine.default({ module_or_path: module });
    if (!hasFonts) for (const font of fonts) worksheet.add_font(new Uint8Array(font));
    hasFonts = true;
    if (messages !== undefined && !installed.has(language)) {
      engine.install(language, messages);
      installed.add(language);
    }
    return { bytes: engine.run(call, language, file && new Uint8Array(await file.arrayBuffer())) };
  } catch (error) {
    // The engine throws its own refusals as strings.
    return typeof error === "string" ? { refusal: error } : { breakdown: String(error) };
  }
}
