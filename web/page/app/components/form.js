// A screen that is one form, with a line for how its work is going.
import { Latest, box, create, describe } from "../dom.js";
import { word } from "../words.js";
/** @import { Child } from "../dom.js" */

export class Form {
  #status = create("p", { role: "status", class: "status" });
  #work;

  /**
   * @param {{title: string, action: string, signal: AbortSignal}} about The ids of its words, and the screen's signal.
   * @param {(signal: AbortSignal) => Promise<string | void>} submit It may end with a remark.
   * @param {Child[]} fields
   */
  constructor({ title, action, signal }, submit, ...fields) {
    this.#work = new Latest(signal);
    this.actions = box(
      "row",
      create("button", { class: "primary", "data-name": action, "data-once": "" }, word(action)),
    );
    const form = create("form", { class: "card" }, ...fields, this.#status, this.actions);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run(submit);
    });
    this.element = box("page", create("h1", {}, word(title)), form);
  }

  /** Cancels the work before it. @param {(signal: AbortSignal) => Promise<string | void>} work */
  run(work) {
    this.#say(word("working"));
    work(this.#work.start()).then(
      (remark) => this.#say(remark ?? ""),
      (error) => describe(error) && this.#say(describe(error), "fault"),
    );
  }

  /** @param {string} text */
  #say(text, mood = "") {
    this.#status.replaceChildren(create("span", { class: mood }, text));
  }
}
