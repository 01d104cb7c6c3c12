// A puzzle being entered, and the changes that clicks make to it. Each returns a new draft.
import { cellName, characterOf, givensOf, range, usualBox } from "./cells.js";
/** @import { Constraint, Puzzle } from "../whydoku.js" */

/** @typedef {{kind: string, puzzle: Puzzle}} Draft */

/** The marks that a kind may promise to show wherever they hold. @type {Record<string, string[]>} */
export const COMPLETE_MARKS = {
  consecutive: ["difference:1"],
  kropki: ["difference:1", "ratio:2"],
  xv: ["sum:5", "sum:10"],
};

/** @type {Record<string, string>} */
const WHOLE_GRID_RULES = { diagonal: "diagonals", "anti-knight": "anti-knight", "anti-king": "anti-king" };

/** @param {string} kind @param {number} size @param {string} [givens] @returns {Draft} */
export function blank(kind, size, givens = ".".repeat(size * size)) {
  const box = kind === "futoshiki" ? null : usualBox(size);
  const constraints = kind in WHOLE_GRID_RULES ? [{ type: WHOLE_GRID_RULES[kind] }] : [];
  return withAllMarked({ kind, puzzle: { size, box, givens, constraints } }, kind in COMPLETE_MARKS);
}

/** Writes a given, or takes it out if it is there already. @param {Draft} draft @param {number} cell @param {number} digit */
export function withGiven({ kind, puzzle }, cell, digit) {
  const givens = givensOf(puzzle);
  givens[cell] = givens[cell] === digit ? 0 : digit;
  return { kind, puzzle: { ...puzzle, givens: givens.map(characterOf).join("") } };
}

/** @param {Draft} draft @param {boolean} isComplete @returns {Draft} */
export function withAllMarked({ kind, puzzle }, isComplete) {
  const constraints = (puzzle.constraints ?? []).filter(({ type }) => type !== "all-marked");
  if (isComplete) constraints.push({ type: "all-marked", marks: COMPLETE_MARKS[kind] });
  return { kind, puzzle: { ...puzzle, constraints } };
}

/** What a border may carry in this kind, in the order that clicks bring them up. @param {Draft} draft @param {string[]} cells @returns {Constraint[][]} */
export function choices({ kind, puzzle }, cells = []) {
  const signs = [cells, cells.toReversed()].map((pair) => [{ type: "greater", cells: pair }]);
  const mark = (/** @type {string} */ type, /** @type {number} */ value) => [{ type, cells, value }];
  const differences = range(puzzle.size - 1).map((index) => mark("difference", index + 1));
  /** @type {Record<string, Constraint[][]>} */
  const byKind = {
    "greater-than": signs,
    futoshiki: signs,
    difference: differences,
    duplex: [...signs.map((sign) => [...differences[0], ...sign]), ...differences.slice(1)],
    consecutive: [differences[0]],
    kropki: [differences[0], mark("ratio", 2)],
    xv: [mark("sum", 10), mark("sum", 5)],
  };
  return byKind[kind] ?? [];
}

/** Moves a border on to its next mark, and after the last to none. @param {Draft} draft @param {number[]} pair */
export function withNextMark(draft, pair) {
  const { size, constraints = [] } = draft.puzzle;
  const cells = pair.toSorted((a, b) => a - b).map((cell) => cellName(cell, size));
  const isHere = (/** @type {Constraint} */ { type, cells: own = [] }) =>
    type !== "thermo" && type !== "house" && cells.every((cell) => own.includes(cell));
  const [offered, present] = [choices(draft, cells), identity(constraints.filter(isHere))];
  if (!offered.length) return draft;
  const next = offered[offered.findIndex((choice) => identity(choice) === present) + 1] ?? [];
  return {
    ...draft,
    puzzle: { ...draft.puzzle, constraints: [...constraints.filter((one) => !isHere(one)), ...next] },
  };
}

/** @param {Constraint[]} marks On one border. */
function identity(marks) {
  return String(marks.map(({ type, cells = [], value }) => `${type} ${value ?? cells[0]}`).toSorted());
}
