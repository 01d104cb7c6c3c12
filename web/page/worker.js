// Runs calls on one instance of the engine. See src/web/exports.rs for the other side.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => void} buffer_resize
 * @property {() => number} buffer_start
 * @property {() => number} buffer_length
 * @property {() => number} run
 */

/** @type {Exports | undefined} */
let engine;

addEventListener(
  "message",
  async (/** @type {MessageEvent<{module: WebAssembly.Module, call: string}>} */ event) => {
    const { module, call } = event.data;
    try {
      engine ??= /** @type {Exports} */ ((await WebAssembly.instantiate(module, {})).exports);
      postMessage(run(engine, new TextEncoder().encode(call)));
    } catch (error) {
      // After a trap the instance's memory cannot be trusted.
      engine = undefined;
      postMessage({ error: `the engine stopped: ${error}` });
    }
  },
);

/** @param {Exports} exports @param {Uint8Array} call */
function run(exports, call) {
  const buffer = () => {
    const start = exports.buffer_start() >>> 0;
    return new Uint8Array(exports.memory.buffer, start, exports.buffer_length());
  };
  exports.buffer_resize(call.length);
  buffer().set(call);
  return exports.run() ? { bytes: buffer().slice() } : { error: new TextDecoder().decode(buffer()) };
}
