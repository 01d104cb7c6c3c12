// Buttons, links and fields. Each takes the id of its words, and a control has that as its own id.
import { create, report } from "../dom.js";
import { word } from "../words.js";
import { icon } from "./icons.js";

/** Runs an action on an event, and reports its failure. @param {Element} target @param {string} type @param {() => unknown} action */
function on(target, type, action) {
  target.addEventListener(type, () => new Promise((resolve) => resolve(action())).catch(report));
}

/** @param {string} id @param {() => unknown} action @param {Record<string, string>} [attributes] */
export function button(id, action, attributes) {
  const made = create("button", { type: "button", "data-name": id, ...attributes }, word(id));
  on(made, "click", action);
  return made;
}

/** @param {string} id Of its picture too. @param {() => unknown} action @param {Record<string, string>} [attributes] */
export function iconButton(id, action, attributes) {
  const made = button(id, action, { class: "pictured", title: word(id), ...attributes });
  made.replaceChildren(icon(id), create("span", {}, word(id)));
  return made;
}

/** A link that looks like a button. @param {string} id @param {string} href */
export const link = (id, href, look = "") => create("a", { href, class: `button ${look}` }, word(id));

/** @param {string} id @param {string} href */
export const iconLink = (id, href) =>
  create("a", { href, title: word(id) }, icon(id), create("span", {}, word(id)));

/** @param {string} id @param {boolean} isOn @param {(isOn: boolean) => unknown} change */
export function tick(id, isOn, change) {
  const input = create("input", { id, type: "checkbox" });
  input.checked = isOn;
  on(input, "change", () => change(input.checked));
  return create("label", { class: "tick" }, input, word(id));
}

/** @param {string} id @param {HTMLElement} control */
export function labelled(id, control) {
  control.id = id;
  return create("label", { class: "field" }, create("span", {}, word(id)), control);
}

/** @param {[value: string, text: string][]} choices @param {string} [chosen] @param {(value: string) => unknown} [change] */
export function select(choices, chosen, change) {
  const made = create("select");
  offer(made, choices, chosen);
  on(made, "change", () => change?.(made.value));
  return made;
}

/** @param {HTMLSelectElement} list @param {[value: string, text: string][]} choices @param {string} [chosen] */
export function offer(list, choices, chosen) {
  list.replaceChildren(...choices.map(([value, text]) => new Option(text, value, false, value === chosen)));
}

/** Choices whose words are `PREFIX` and their value. @param {readonly string[]} values @returns {[string, string][]} */
export const worded = (values, prefix = "") => values.map((value) => [value, word(prefix + value)]);

/** A button that asks for a file. @param {string} id @param {(file: File) => unknown} take @param {Record<string, string>} [attributes] */
export function filePicker(id, take, attributes) {
  const input = create("input", { id, type: "file", class: "unseen", ...attributes });
  on(input, "change", () => {
    const [file] = input.files ?? [];
    // Choosing the same file again must count as a change.
    input.value = "";
    return file && take(file);
  });
  return create("label", { class: "button" }, input, word(id));
}

/** @param {{title: string, address: string}} parent */
export const wayBack = ({ title, address }) =>
  create("a", { href: address, class: "way-back", title }, icon("back"), create("span", {}, title));
