// Workers that share one WebAssembly file. A long search never holds up a quick call, and is
// cancelled by ending its worker.
import { Download } from "./download.js";
import { translations } from "./messages.js";
import { startWorker } from "./platform.js";
import { say } from "./say.js";
/** @import { Job } from "./job.js" */

/** @typedef {{signal?: AbortSignal, language?: string, file?: Blob}} Circumstances */

const MOST_AT_ONCE = 4;

/** The engine's messages in each language but English, which it has already. */
const TRANSLATIONS = new Map(
  Object.entries(translations).map(([tag, address]) => [
    tag,
    new Download(address, (response) => response.text()),
  ]),
);

export class Pool {
  #name;
  #module;
  #fonts;
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Set<Promise<unknown>>} */
  #running = new Set();

  /** @param {Job["name"]} name @param {URL} address Of the WebAssembly. @param {URL[]} fonts */
  constructor(name, address, fonts = []) {
    this.#fonts = fonts.map((font) => new Download(font, (response) => response.arrayBuffer()));
    this.#name = name;
    // Streaming needs a media type that not every host sends.
    this.#module = new Download(address, async (response) =>
      WebAssembly.compile(await response.arrayBuffer()),
    );
  }

  /** A call that answers in JSON. @param {object} call @param {Circumstances} options */
  async json(call, options) {
    return JSON.parse(new TextDecoder().decode(await this.run(call, options)));
  }

  /** @param {object} call @param {Circumstances} options */
  async run(call, { signal, language = "en", file }) {
    const text = JSON.stringify(call);
    const [module, messages, fonts] = await Promise.all([
      this.#module.get(language),
      TRANSLATIONS.get(language)?.get(language),
      Promise.all(this.#fonts.map((font) => font.get(language))),
    ]);
    while (this.#running.size >= MOST_AT_ONCE) await Promise.race(this.#running).catch(() => {});
    signal?.throwIfAborted();
    const job = this.#start(
      { name: this.#name, module, call: text, language, messages, fonts, file },
      signal,
    ).finally(() => this.#running.delete(job));
    this.#running.add(job);
    return job;
  }

  /**
   * @param {Job} job @param {AbortSignal} [signal]
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  #start(job, signal) {
    const worker = this.#idle.pop() ?? startWorker();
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
        if (data.breakdown)
          return stop(new Error(say("engine-stopped", { cause: data.breakdown }, job.language)));
        finished.abort();
        this.#idle.push(worker);
        if (data.bytes) resolve(data.bytes);
        else reject(new Error(data.refusal));
      };
      signal?.addEventListener("abort", () => stop(signal.reason), untilFinished);
      worker.addEventListener(
        "error",
        () => stop(new Error(say("engine-not-started", {}, job.language))),
        untilFinished,
      );
      worker.addEventListener("message", answer, untilFinished);
      worker.postMessage(job, []);
    });
  }
}
