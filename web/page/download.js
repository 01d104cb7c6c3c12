// Files that are fetched when they are first needed, and then kept.
import { fetchFile } from "./platform.js";
import { say } from "./say.js";

/** @template T */
export class Download {
  #address;
  #read;
  /** @type {Promise<T> | undefined} */
  #result;

  /** @param {URL} address @param {(response: Response) => Promise<T>} read */
  constructor(address, read) {
    this.#address = address;
    this.#read = read;
  }

  /** After a failure, the next call tries again. @param {string} language Of the error. */
  async get(language) {
    try {
      return await (this.#result ??= this.#fetch());
    } catch (cause) {
      this.#result = undefined;
      throw new Error(say("not-loaded", { file: this.#address.pathname }, language), { cause });
    }
  }

  async #fetch() {
    const response = await fetchFile(this.#address);
    if (!response.ok) throw new Error(String(response.status));
    return this.#read(response);
  }
}
