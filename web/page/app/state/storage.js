// What outlives a reload, and is shared by all tabs. What the browser will not keep is held in memory,
// and reported.

const PREFIX = "whydoku.1.";

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {(fault?: "full" | "blocked") => void} */
let tell = () => {};

/** @param {typeof tell} listener Hears of each failure, and with no fault when all is saved again. */
export function watchStorage(listener) {
  tell = listener;
}

/** @param {string} key */
export function loadText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @returns {any} */
export function load(key) {
  try {
    return JSON.parse(loadText(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value @returns {boolean} Whether it will outlive the tab. */
export function save(key, value) {
  const hadFailed = unsaved.size > 0;
  unsaved.delete(key);
  const earlier = [...unsaved];
  unsaved.set(key, JSON.stringify(value));
  try {
    for (const name of [key, ...earlier.map(([other]) => other)]) {
      localStorage.setItem(PREFIX + name, unsaved.get(name) ?? "");
      unsaved.delete(name);
    }
    if (hadFailed) tell();
  } catch (error) {
    if (!hadFailed)
      tell(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
  }
  return !unsaved.has(key);
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

/** Calls back when another tab writes a key. @param {string} key @param {() => void} listener @param {AbortSignal} [signal] */
export function onChangeElsewhere(key, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}
