// Runs calls on one instance of an engine. See web/engine/src/lib.rs for the other side.

/**
 * @typedef {{name: string, module: WebAssembly.Module, call: string, language: string, messages?: string}} Job
 * @typedef {object} Bindings
 * @property {(source: {module_or_path: WebAssembly.Module}) => Promise<unknown>} default
 * @property {(language: string, messages: string) => void} install
 * @property {(call: string, language: string) => Uint8Array} run
 */

const installed = new Set();

addEventListener("message", async (/** @type {MessageEvent<Job>} */ event) => {
  const { name, module, call, language, messages } = event.data;
  try {
    /** @type {Bindings} */
    const engine = await import(`./${name}.bindings.js`);
    await engine.default({ module_or_path: module });
    if (messages !== undefined && !installed.has(language)) {
      engine.install(language, messages);
      installed.add(language);
    }
    postMessage({ bytes: engine.run(call, language) });
  } catch (error) {
    // The engine throws its own refusals as strings.
    postMessage(typeof error === "string" ? { refusal: error } : { breakdown: String(error) });
  }
});
