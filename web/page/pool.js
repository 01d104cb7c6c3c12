// Workers that share one WebAssembly file. A long search never holds up a quick call, and is
// cancelled by ending its worker.
import { say } from "./say.js";

const MOST_AT_ONCE = 4;

export class Pool {
  #name;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Set<Promise<unknown>>} */
  #running = new Set();

  /** @param {string} name Of the file, without `.wasm`. */
  constructor(name) {
    this.#name = name;
  }

  /** @param {object} call @param {AbortSignal} [signal] */
  async run(call, signal) {
    const text = JSON.stringify(call);
    const module = await (this.#module ??= this.#compile());
    while (this.#running.size >= MOST_AT_ONCE) await Promise.race(this.#running).catch(() => {});
    signal?.throwIfAborted();
    const job = this.#start(module, text, signal).finally(() => this.#running.delete(job));
    this.#running.add(job);
    return job;
  }

  async #compile() {
    const address = new URL(`${this.#name}.wasm`, import.meta.url);
    try {
      const response = await fetch(address);
      if (!response.ok) throw new Error(String(response.status));
      // Streaming needs a media type that not every host sends.
      return await WebAssembly.compile(await response.arrayBuffer());
    } catch (cause) {
      this.#module = undefined;
      throw new Error(say("not-loaded", { file: address.pathname }), { cause });
    }
  }

  /**
   * @param {WebAssembly.Module} module @param {string} call @param {AbortSignal} [signal]
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  #start(module, call, signal) {
    const worker = this.#idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const finished = new AbortController();
    const untilFinished = { signal: finished.signal };
    return new Promise((resolve, reject) => {
      const stop = (/** @type {unknown} */ reason) => {
        finished.abort();
        worker.terminate();
        reject(reason);
      };
      const answer = (/** @type {MessageEvent} */ { data }) => {
        // After a trap the instance's memory cannot be trusted.
        if (data.breakdown) return stop(new Error(say("engine-stopped", { cause: data.breakdown })));
        finished.abort();
        this.#idle.push(worker);
        if (data.bytes) resolve(data.bytes);
        else reject(new Error(data.refusal));
      };
      signal?.addEventListener("abort", () => stop(signal.reason), untilFinished);
      worker.addEventListener("error", () => stop(new Error(say("engine-not-started"))), untilFinished);
      worker.addEventListener("message", answer, untilFinished);
      worker.postMessage({ name: this.#name, module, call }, []);
    });
  }
}
