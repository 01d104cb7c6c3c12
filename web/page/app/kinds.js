// The kinds of puzzle: their sizes, and how to tell which one a puzzle is.
import { wordedOption } from "./words.js";
/** @import { Puzzle } from "../whydoku.js" */

const BOXED = [4, 6, 8, 9];
const ANY = [4, 5, 6, 7, 8, 9];

/** @type {Record<string, number[]>} */
export const SIZES = {
  classic: [...BOXED, 12, 16],
  "greater-than": BOXED,
  futoshiki: ANY,
  difference: BOXED,
  duplex: BOXED,
  consecutive: BOXED,
  kropki: BOXED,
  xv: BOXED,
  thermo: BOXED,
  diagonal: BOXED,
  jigsaw: ANY,
  "even-odd": BOXED,
  "anti-knight": BOXED,
  "anti-king": [6, 8, 9],
  killer: BOXED,
  arrow: BOXED,
  whisper: BOXED,
  renban: BOXED,
  palindrome: BOXED,
  sandwich: BOXED,
};

/** The marks in use, such as `greater` and `sum:5`. @param {Puzzle} puzzle */
function marksOf({ constraints = [] }) {
  const named = constraints.flatMap(
    ({ type, value, marks }) => marks ?? (value === undefined ? type : `${type}:${value}`),
  );
  return [...new Set(named)];
}

/** The nearest kind, for a puzzle that mixes several. @param {Puzzle} puzzle */
export function kindOf(puzzle) {
  const marks = marksOf(puzzle);
  const has = (/** @type {RegExp} */ pattern) => marks.some((mark) => pattern.test(mark));
  if (has(/^cage|^total/)) return "killer";
  const line = ["arrow", "whisper", "renban", "palindrome", "sandwich"].find((type) => marks.includes(type));
  if (line) return line;
  if (has(/^ratio/)) return "kropki";
  if (has(/^sum/)) return "xv";
  if (has(/^difference/) && has(/^greater/)) return "duplex";
  if (has(/^difference/)) return has(/^difference:(?!1$)/) ? "difference" : "consecutive";
  if (has(/^greater/)) return puzzle.box === null ? "futoshiki" : "greater-than";
  if (has(/^thermo/)) return "thermo";
  if (has(/^even|^odd/)) return "even-odd";
  if (has(/^anti-knight/)) return "anti-knight";
  if (has(/^anti-king/)) return "anti-king";
  if (puzzle.regions) return "jigsaw";
  if (has(/^diagonals/)) return "diagonal";
  return puzzle.box === null ? "futoshiki" : "classic";
}

/** @param {Element} select @param {string[]} kinds */
export function offerKinds(select, kinds = Object.keys(SIZES)) {
  select.replaceChildren(...kinds.map((kind) => wordedOption(`kind-${kind}`, kind)));
}

/** Offers a kind's sizes and chooses the nearest to `size`. @param {Element} select @param {number[]} sizes @param {number} size */
export function offerSizes(select, sizes, size) {
  const chosen = sizes.findLast((other) => other <= size) ?? sizes[0];
  select.replaceChildren(...sizes.map((n) => new Option(`${n} × ${n}`, String(n), false, n === chosen)));
  return chosen;
}
