// Runs calls on one instance of an engine. See web/engine/src/lib.rs for the other side.

/** @typedef {{default(source: {module_or_path: WebAssembly.Module}): Promise<unknown>, run(call: string): Uint8Array}} Bindings */

addEventListener(
  "message",
  async (/** @type {MessageEvent<{name: string, module: WebAssembly.Module, call: string}>} */ event) => {
    const { name, module, call } = event.data;
    try {
      /** @type {Bindings} */
      const engine = await import(`./${name}.bindings.js`);
      await engine.default({ module_or_path: module });
      postMessage({ bytes: engine.run(call) });
    } catch (error) {
      // The engine throws its own refusals as strings.
      postMessage(typeof error === "string" ? { refusal: error } : { breakdown: String(error) });
    }
  },
);
