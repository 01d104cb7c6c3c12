// The kinds of puzzle: their names and sizes, and how to tell which one a puzzle is.
/** @import { Puzzle } from "../whydoku.js" */

const BOXED = [4, 6, 8, 9];
const ANY = [4, 5, 6, 7, 8, 9];

/** @type {Record<string, {name: string, sizes: number[]}>} */
export const KINDS = {
  classic: { name: "Sudoku", sizes: [...BOXED, 12, 16] },
  "greater-than": { name: "Greater Than", sizes: BOXED },
  futoshiki: { name: "Futoshiki", sizes: ANY },
  difference: { name: "Difference", sizes: BOXED },
  duplex: { name: "Duplex Difference", sizes: BOXED },
  consecutive: { name: "Consecutive", sizes: BOXED },
  kropki: { name: "Kropki", sizes: BOXED },
  xv: { name: "XV", sizes: BOXED },
  thermo: { name: "Thermometers", sizes: BOXED },
  diagonal: { name: "Diagonal", sizes: BOXED },
  jigsaw: { name: "Jigsaw", sizes: ANY },
};

/** The marks in use, such as `greater` and `sum:5`. @param {Puzzle} puzzle */
export function marksOf({ constraints = [] }) {
  const named = constraints.flatMap(
    ({ type, value, marks }) => marks ?? (value === undefined ? type : `${type}:${value}`),
  );
  return [...new Set(named)];
}

/** The nearest kind, for a puzzle that mixes several. @param {Puzzle} puzzle */
export function kindOf(puzzle) {
  const marks = marksOf(puzzle);
  const has = (/** @type {RegExp} */ pattern) => marks.some((mark) => pattern.test(mark));
  if (has(/^ratio/)) return "kropki";
  if (has(/^sum/)) return "xv";
  if (has(/^difference/) && has(/^greater/)) return "duplex";
  if (has(/^difference/)) return has(/^difference:(?!1$)/) ? "difference" : "consecutive";
  if (has(/^greater/)) return puzzle.box === null ? "futoshiki" : "greater-than";
  if (has(/^thermo/)) return "thermo";
  if (puzzle.regions) return "jigsaw";
  if (has(/^diagonals/)) return "diagonal";
  return puzzle.box === null ? "futoshiki" : "classic";
}

/** Whether the rules do sums with the digits or compare them. @param {Puzzle} puzzle */
export const needsNumbers = (puzzle) => marksOf(puzzle).some((mark) => mark !== "diagonals");

/** @param {Element} select @param {string[]} kinds */
export function offerKinds(select, kinds = Object.keys(KINDS)) {
  select.replaceChildren(...kinds.map((kind) => new Option(KINDS[kind].name, kind)));
}

/** Offers a kind's sizes and chooses the nearest to `size`. @param {Element} select @param {number[]} sizes @param {number} size */
export function offerSizes(select, sizes, size) {
  const chosen = sizes.findLast((other) => other <= size) ?? sizes[0];
  select.replaceChildren(...sizes.map((n) => new Option(`${n} × ${n}`, String(n), false, n === chosen)));
  return chosen;
}
