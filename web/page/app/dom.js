// Small helpers for the document. Text is only ever set as text.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** An input or a select. @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
export function create(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** One of the engine's pictures as an element. @param {string} source */
export function svg(source) {
  return document.adoptNode(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
}

/** @param {string} id @param {() => unknown} action */
export function onClick(id, action) {
  element(id).addEventListener("click", () => Promise.resolve(action()).catch(report));
}

/** Unlike `disabled`, this lets a button keep the focus. @param {string} id @param {boolean} isEnabled */
export function enable(id, isEnabled) {
  element(id).setAttribute("aria-disabled", String(!isEnabled));
}

/** Says something to a screen reader. @param {string} text */
export function announce(text) {
  element("spoken").replaceChildren(create("span", {}, text));
}

/** An error as a sentence; none for work that was cancelled. @param {unknown} error */
export function describe(error) {
  if (error instanceof DOMException && error.name === "AbortError") return "";
  return capitalised(error instanceof Error ? error.message : String(error));
}

/** @param {unknown} error */
export function report(error) {
  if (describe(error)) element("trouble").textContent = describe(error);
}

/** @param {string} text */
export function capitalised(text) {
  return /^r\d+c\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** Work of which only the latest counts: starting it cancels what went before. */
export class Latest {
  #controller = new AbortController();

  start() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}
