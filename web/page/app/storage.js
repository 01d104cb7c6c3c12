// What outlives a reload. Where the browser allows no storage, the page works without it.

/** @param {string} key @returns {any} */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(`whydoku.1.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    localStorage.setItem(`whydoku.1.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const MOST_GAMES = 30;

/** Keeps a game, and forgets the oldest ones to make room. @param {string} address @param {unknown} game */
export function saveGame(address, game) {
  /** @type {string[]} */
  const others = (load("recent") ?? []).filter((/** @type {string} */ other) => other !== address);
  while ((others.length >= MOST_GAMES || !save(`game.${address}`, game)) && others.length) {
    localStorage.removeItem(`whydoku.1.game.${others.pop()}`);
  }
  save("recent", [address, ...others]);
}

/** @param {string} address */
export const loadGame = (address) => load(`game.${address}`);

/** @returns {string | undefined} */
export const lastAddress = () => load("recent")?.[0];
