// How Node starts a worker and reads a file: the twin of page/platform.js.
import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

/** As much of a browser's `Worker` as the pool uses. */
class Thread extends EventTarget {
  // Flags such as `--input-type` would stop the worker if it inherited them.
  #worker = new Worker(new URL("./worker.node.js", import.meta.url), { execArgv: [] });

  constructor() {
    super();
    this.#worker.on("error", () => this.dispatchEvent(new Event("error")));
    this.#worker.on("message", (data) => {
      // An idle worker must not keep the program from ending.
      this.#worker.unref();
      this.dispatchEvent(new MessageEvent("message", { data }));
    });
  }

  postMessage(job, transferred) {
    this.#worker.ref();
    this.#worker.postMessage(job, transferred);
  }

  terminate() {
    this.#worker.terminate();
  }
}

export const startWorker = () => new Thread();

export const fetchFile = async (address) => new Response(await readFile(address));
