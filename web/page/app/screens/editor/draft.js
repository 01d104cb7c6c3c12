// A puzzle being entered, and the changes that the tools make to it. Each returns a new draft.
import { cellName, characterOf, givensOf, range, usualBox } from "../../cells.js";
import { word } from "../../words.js";
import { BORDER_TOOLS, GROUP_TOOLS, lineThrough } from "./clues.js";
/** @import { Constraint, Puzzle } from "../../../whydoku.js" */

/** @typedef {{puzzle: Puzzle, pieces?: number[][]}} Draft `pieces` are the regions of a jigsaw that still has gaps. */

/** @param {number} size @returns {Draft} */
export const blank = (size) => ({
  puzzle: { size, box: usualBox(size), givens: ".".repeat(size * size), constraints: [] },
});

/** @param {Draft} draft @param {Partial<Puzzle>} changes @returns {Draft} */
const changed = (draft, changes) => ({ ...draft, puzzle: { ...draft.puzzle, ...changes } });

/** @param {Draft} draft @param {(old: Constraint) => boolean} goes @param {Constraint[]} added */
const replacing = (draft, goes, added = []) =>
  changed(draft, {
    constraints: [...(draft.puzzle.constraints ?? []).filter((old) => !goes(old)), ...added],
  });

/** @param {Draft} draft @param {number[]} cells */
const namesOf = ({ puzzle }, cells) => cells.map((cell) => cellName(cell, puzzle.size));

/** The cells that a clue names. @param {Constraint} clue */
const cellsOf = ({ cell, circle = [], cells = [] }) => [cell ?? [], circle, cells].flat();

/** Writes a given, or takes it out if it is there already. @param {Draft} draft @param {number[]} cells @param {number} digit */
export function withGiven(draft, cells, digit) {
  const givens = givensOf(draft.puzzle);
  const written = cells.every((cell) => givens[cell] === digit) ? 0 : digit;
  for (const cell of cells) givens[cell] = written;
  return changed(draft, { givens: givens.map(characterOf).join("") });
}

/** Moves a border on to its next mark, and after the last to none. @param {Draft} draft @param {string} tool @param {number[]} pair */
export function withNextMark(draft, tool, pair) {
  const cells = namesOf(
    draft,
    pair.toSorted((a, b) => a - b),
  );
  const offered = BORDER_TOOLS[tool](cells, draft.puzzle.size);
  const isHere = (/** @type {Constraint} */ old) =>
    offered.flat().some(({ type }) => type === old.type) &&
    cells.every((cell) => cellsOf(old).includes(cell));
  const identity = (/** @type {Constraint[]} */ marks) =>
    String(marks.map((one) => `${one.type} ${one.value ?? one.cells?.[0]}`).toSorted());
  const present = identity(draft.puzzle.constraints?.filter(isHere) ?? []);
  const next = replacing(
    draft,
    isHere,
    offered[offered.findIndex((choice) => identity(choice) === present) + 1],
  );
  if (tool === "difference" || tool === "duplex") return changed(next, { dots: false });
  return tool === "consecutive" || tool === "kropki" ? changed(next, { dots: undefined }) : next;
}

/** A clue takes the place of one of its type on the same cells. @param {Draft} draft @param {string} tool @param {number[]} cells @param {number} [number] */
export function withClue(draft, tool, cells, number) {
  const { make, number: label, isOptional } = GROUP_TOOLS[tool];
  if (!cells.length) throw new Error(word("editor-no-cells"));
  if (label && !isOptional && number === undefined)
    throw new Error(word("editor-no-number", { name: word(label) }));
  if (tool === "sandwich" && !lineThrough(namesOf(draft, cells))) throw new Error(word("how-sandwich"));
  if (["ratio", "sum"].includes(tool) && cells.length !== 2) throw new Error(word("how-pair"));
  const added = make(namesOf(draft, cells), number);
  const identity = (/** @type {Constraint} */ clue) =>
    String([clue.type, clue.house, cellsOf(clue).toSorted()]);
  return replacing(draft, (old) => added.some((clue) => identity(clue) === identity(old)), added);
}

/** Takes out a tool's clues that touch the cells. @param {Draft} draft @param {string} tool @param {number[]} cells */
export function withoutClues(draft, tool, cells) {
  const names = namesOf(draft, cells);
  const types = BORDER_TOOLS[tool]?.([], draft.puzzle.size).flatMap((marks) =>
    marks.map(({ type }) => type),
  ) ?? [tool];
  const touches = (/** @type {Constraint} */ old) =>
    cellsOf(old).some((cell) => names.includes(cell)) ||
    names.some((name) => name.match(/[rc]\d+/g)?.some((line) => line === old.house));
  return replacing(draft, (old) => types.includes(old.type) && touches(old));
}

/** @param {Constraint} a @param {Constraint} b */
const isSameRule = (a, b) => a.type === b.type && String(a.marks?.toSorted()) === String(b.marks?.toSorted());

/** @param {Draft} draft @param {Constraint} rule */
export const hasRule = ({ puzzle }, rule) =>
  puzzle.constraints?.some((old) => isSameRule(old, rule)) ?? false;

/** @param {Draft} draft @param {Constraint} rule @param {boolean} isOn */
export const withRule = (draft, rule, isOn) =>
  replacing(draft, (old) => isSameRule(old, rule), isOn ? [rule] : []);

/** @param {Draft} draft @param {boolean} isOn @returns {Draft} */
export const withBoxes = ({ puzzle }, isOn) => ({
  puzzle: { ...puzzle, regions: undefined, box: isOn ? usualBox(puzzle.size) : null },
});

/** The cells of each region so far. @param {Draft} draft */
export function piecesOf({ puzzle: { regions, size }, pieces = [] }) {
  return regions ? [...Map.groupBy(range(size * size), (cell) => regions[cell]).values()] : pieces;
}

/** A region takes the place of those that it overlaps. @param {Draft} draft @param {number[]} cells */
export function withRegion(draft, cells) {
  const { size } = draft.puzzle;
  if (cells.length !== size) throw new Error(word("editor-region-size", { size, count: cells.length }));
  const pieces = [...piecesOf(withoutRegions(draft, cells)), cells];
  if (pieces.length < size) return { ...withBoxes(draft, false), pieces };
  const regions = range(size * size).map((cell) =>
    characterOf(pieces.findIndex((piece) => piece.includes(cell)) + 1),
  );
  return { puzzle: { ...draft.puzzle, box: undefined, regions: regions.join("") } };
}

/** @param {Draft} draft @param {number[]} cells @returns {Draft} */
export function withoutRegions(draft, cells) {
  const pieces = piecesOf(draft).filter((piece) => !piece.some((cell) => cells.includes(cell)));
  return pieces.length === piecesOf(draft).length ? draft : { ...withBoxes(draft, false), pieces };
}
