// The saved games, each under its puzzle's address, the latest first.
import { forget, load, save } from "./storage.js";

/** Games with work in them are kept until the player deletes them. */
const MOST_UNTOUCHED = 10;

/** @param {string} address */
export const gameKey = (address) => `game.${address}`;

/** @returns {string[]} */
export const savedAddresses = () => load("recent") ?? [];

/** @param {string} address */
export const loadGame = (address) => load(gameKey(address));

/** @param {string} address @param {unknown} game */
export function saveGame(address, game) {
  const others = savedAddresses().filter((other) => other !== address);
  if (!save(gameKey(address), game)) {
    // Room is made from the undo lists of other games, never from their grids.
    others.forEach(dropHistory);
    save(gameKey(address), game);
  }
  if (savedAddresses()[0] === address) return;
  save("recent", [address, ...others]);
  others.filter(isUntouched).slice(MOST_UNTOUCHED).forEach(deleteGame);
}

/** @param {string} address */
export function deleteGame(address) {
  forget(gameKey(address));
  save(
    "recent",
    savedAddresses().filter((other) => other !== address),
  );
}

/** @param {string} address */
function isUntouched(address) {
  const { timeline, isBegun } = loadGame(address) ?? {};
  return !isBegun && !timeline?.past?.length && !timeline?.future?.length;
}

/** @param {string} address */
function dropHistory(address) {
  const game = loadGame(address);
  if (!game?.timeline?.past?.length) return;
  save(gameKey(address), { ...game, isBegun: true, timeline: { now: game.timeline.now } });
}
