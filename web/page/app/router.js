// Shows the screen that the address names: `#NAME` or `#NAME=VALUE`.
import { Latest, notify, part, report } from "./dom.js";
import { word } from "./words.js";

/**
 * @typedef {object} Visit
 * @property {string} address The whole hash.
 * @property {string} value What follows `=`, still percent-encoded.
 * @property {AbortSignal} signal Aborts when the screen is left.
 * @property {any} [handed] What the caller of `go` passed along.
 * @property {boolean} [isRedraw] Only a setting has changed.
 *
 * @typedef {{show: (visit: Visit) => HTMLElement | Promise<HTMLElement>}} Screen Its `h1` names the tab.
 */

/** A screen is fetched when it is first shown. @type {Record<string, () => Promise<Screen>>} */
const SCREENS = {
  "": () => import("./screens/home.js"),
  puzzle: () => import("./screens/play/screen.js"),
  packed: () => import("./screens/play/screen.js"),
  start: () => import("./screens/start.js"),
  new: () => import("./screens/new.js"),
  open: () => import("./screens/open.js"),
  enter: () => import("./screens/editor/screen.js"),
  print: () => import("./screens/print.js"),
  photo: () => import("./screens/photo/screen.js"),
  learn: () => import("./screens/learn/courses.js"),
  course: () => import("./screens/learn/course.js"),
  lesson: () => import("./screens/learn/lesson.js"),
  drill: () => import("./screens/learn/drill.js"),
  finish: () => import("./screens/learn/finish.js"),
  techniques: () => import("./screens/learn/catalogue.js"),
  technique: () => import("./screens/learn/technique.js"),
  games: () => import("./screens/games.js"),
  settings: () => import("./screens/settings.js"),
};

const showing = new Latest();

/** @param {string} address @param {{handed?: unknown, replace?: boolean}} how `replace` leaves no entry for Back. */
export function go(address, { handed, replace = false } = {}) {
  history[replace || location.hash === address ? "replaceState" : "pushState"](null, "", address);
  return follow({ handed });
}

/** Builds the screen again, as when the language has changed. */
export const redraw = () => follow({ isRedraw: true });

export function startRouter() {
  addEventListener("hashchange", () => follow());
  return follow();
}

/** @param {Pick<Visit, "handed" | "isRedraw">} more */
async function follow(more = {}) {
  const [address, signal] = [location.hash, showing.start()];
  const [, name = "", value = ""] = /^#([^=]*)=?(.*)/.exec(address) ?? [];
  const visit = { address, value, signal, ...more };
  const focused = more.isRedraw ? document.activeElement?.id : undefined;
  notify("trouble");
  // The old screen stays in view until the new one is ready, but its work has been cancelled.
  part("main").inert = true;
  try {
    if (!Object.hasOwn(SCREENS, name)) throw new Error(word("no-screen"));
    await mount(name, visit, focused);
  } catch (error) {
    if (signal.aborted) return;
    report(error);
    await mount("", visit, focused).catch(report);
  }
}

/** @param {string} name @param {Visit} visit @param {string} [focused] The id of the control to stay on. */
async function mount(name, visit, focused) {
  const screen = await SCREENS[name]();
  visit.signal.throwIfAborted();
  const [content, main] = [await screen.show(visit), part("main")];
  visit.signal.throwIfAborted();
  main.replaceChildren(content);
  main.inert = false;
  const heading = part("main h1");
  document.title = name ? word("titled", { title: "whydoku", name: heading.textContent }) : word("title");
  if (visit.isRedraw) return document.getElementById(focused ?? "")?.focus({ preventScroll: true });
  scrollTo(0, 0);
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}
