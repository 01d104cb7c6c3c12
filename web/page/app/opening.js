// The way into a game, for every screen that has a puzzle to play.
import { generate } from "../whydoku.js";
import { addressOf } from "./address.js";
import { go } from "./router.js";
import { callOptions } from "./state/settings.js";
/** @import { Found, Puzzle, Request } from "../whydoku.js" */

/** @param {Pick<Found, "puzzle"> & Partial<Found>} found @param {{signal: AbortSignal, replace?: boolean}} how */
export async function play(found, { signal, replace }) {
  const address = await addressOf(found.puzzle);
  signal.throwIfAborted();
  return go(address, { handed: found, replace });
}

/** @param {string | File} source */
export const isPicture = (source) => source instanceof File && source.type.startsWith("image/");

/** @param {string | File} handed */
export const openAnything = (handed) => go(isPicture(handed) ? "#photo" : "#open", { handed });

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** New puzzles, different each time. @param {Request} request @param {AbortSignal} signal @returns {Promise<Puzzle[]>} */
export async function makePuzzles(request, signal, count = 1) {
  const puzzles = await generate({ ...request, seed: newSeed() }, { ...callOptions(signal), count });
  const dots = request.kind === "difference" ? false : undefined;
  return puzzles.map((puzzle) => ({ ...puzzle, id: undefined, dots }));
}
