// Small helpers for the document. Text is only ever set as text.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {Child[]} children
 */
export function create(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** A `div`. @param {string} classes @param {Child[]} children */
export const box = (classes, ...children) => create("div", { class: classes }, ...children);

/** One of the parts that index.html has. @param {string} selector */
export const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Unlike `disabled`, this lets a button keep the focus. @param {Element} control @param {boolean} isEnabled */
export function enable(control, isEnabled) {
  control.ariaDisabled = String(!isEnabled);
}

/** Says something to a screen reader. @param {string} text */
export function announce(text) {
  part("#spoken").replaceChildren(create("span", {}, text));
}

/** An error as a sentence; none for work that was cancelled. @param {unknown} error */
export function describe(error) {
  if (error instanceof DOMException && error.name === "AbortError") return "";
  return capitalised(error instanceof Error ? error.message : String(error));
}

/** Shows a notice at the top, in place of the last with that id. @param {string} id @param {Child[]} content None takes it away. */
export function notify(id, ...content) {
  document.getElementById(id)?.remove();
  if (content.length) part("#notices").append(create("p", { id }, ...content));
}

/** @param {unknown} error */
export function report(error) {
  if (describe(error)) notify("trouble", describe(error));
}

/** @param {string} text */
export function capitalised(text) {
  return /^r\d+c\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** Hands the user a file. @param {Blob} content @param {string} name */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Work of which only the latest counts: starting it cancels what went before. */
export class Latest {
  #controller = new AbortController();

  /** @param {AbortSignal} [owner] Cancels the work too. */
  constructor(owner) {
    owner?.addEventListener("abort", () => this.cancel());
  }

  start() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}
