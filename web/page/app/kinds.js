// The kinds of puzzle: their sizes, and how to tell which one a puzzle is.
import { word } from "./words.js";
/** @import { Puzzle } from "../whydoku.js" */

/** The statuses of a puzzle that cannot be played to one end. */
export const FAULTS = ["no-solution", "multiple-solutions"];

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
  if (has(/^difference/))
    return has(/^difference:(?!1$)/) || puzzle.dots === false ? "difference" : "consecutive";
  if (has(/^greater/)) return puzzle.box === null ? "futoshiki" : "greater-than";
  if (has(/^thermo/)) return "thermo";
  if (has(/^even|^odd/)) return "even-odd";
  if (has(/^anti-knight/)) return "anti-knight";
  if (has(/^anti-king/)) return "anti-king";
  if (puzzle.regions) return "jigsaw";
  if (has(/^diagonals/)) return "diagonal";
  return puzzle.box === null ? "futoshiki" : "classic";
}

/** @param {Puzzle} puzzle */
export function titleOf(puzzle) {
  const title = word("puzzle-title", { kind: word(`kind-${kindOf(puzzle)}`), size: puzzle.size });
  return puzzle.id ? word("titled", { title, name: puzzle.id }) : title;
}

/** @param {number[]} sizes @returns {[string, string][]} */
export const sizeChoices = (sizes) => sizes.map((size) => [String(size), word("size-of", { size })]);
