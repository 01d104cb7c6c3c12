// Cells, which the page counts from 0 in reading order, and the characters of a grid.
/** @import { Puzzle } from "../whydoku.js" */

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** The row and column, from 0. @param {number} cell @param {number} size */
export const placeOf = (cell, size) => [Math.floor(cell / size), cell % size];

/** @param {number} cell @param {number} size */
export const cellName = (cell, size) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** @param {string} name @param {number} size */
export function cellIndex(name, size) {
  const [row, column] = name.slice(1).split("c").map(Number);
  return (row - 1) * size + column - 1;
}

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** The cell that an arrow key leads to, if any. @param {number} cell @param {string} key @param {number} size */
export function neighbour(cell, key, size) {
  const place = placeOf(cell, size).map((line, axis) => line + ARROWS[key]?.[axis]);
  return place.every((line) => line >= 0 && line < size) ? place[0] * size + place[1] : undefined;
}

/** 0 for a blank. @param {string} character */
export const digitOf = (character) => parseInt(character, 36) || 0;

/** @param {number} digit */
export const characterOf = (digit) => (digit ? digit.toString(36).toUpperCase() : ".");

/** @param {Puzzle} puzzle */
export const givensOf = ({ size, givens = "" }) =>
  range(size * size).map((cell) => digitOf(givens[cell] ?? "."));

/** The squarest box that is no taller than it is wide. @param {number} size @returns {[number, number] | null} */
export function usualBox(size) {
  const rows = range(Math.floor(Math.sqrt(size)) + 1).findLast((count) => count > 1 && size % count === 0);
  return rows ? [rows, size / rows] : null;
}
