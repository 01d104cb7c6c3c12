// What each tool of the editor writes into a puzzle. Whether the result is sound is for the engine to say.
import { range } from "../../cells.js";
/** @import { Constraint } from "../../../whydoku.js" */

/** @param {string[]} cells */
const signs = (cells) => [cells, cells.toReversed()].map((pair) => [{ type: "greater", cells: pair }]);
/** @param {string} type @param {string[]} cells @param {number} value */
const mark = (type, cells, value) => [{ type, cells, value }];
/** @param {string[]} cells @param {number} size */
const differences = (cells, size) => range(size - 1).map((index) => mark("difference", cells, index + 1));

/**
 * For each tool that marks a border, its marks in the order that taps bring them up.
 * @type {Record<string, (cells: string[], size: number) => Constraint[][]>}
 */
export const BORDER_TOOLS = {
  "greater-than": signs,
  difference: differences,
  duplex: (cells, size) => [
    ...signs(cells).map((sign) => [...mark("difference", cells, 1), ...sign]),
    ...differences(cells, size).slice(1),
  ],
  consecutive: (cells) => [mark("difference", cells, 1)],
  kropki: (cells) => [mark("difference", cells, 1), mark("ratio", cells, 2)],
  xv: (cells) => [mark("sum", cells, 10), mark("sum", cells, 5)],
};

/**
 * @typedef {object} GroupTool One that makes clues of the chosen cells.
 * @property {(cells: string[], number: number | undefined) => Constraint[]} make
 * @property {string} [number] The id of its number's label, if it takes one.
 * @property {number} [usual] That number's first value.
 * @property {boolean} [isOptional] Whether the number may be left out.
 * @property {string} [how] The id of its instruction.
 */

/** @param {string} type @returns {GroupTool} */
const line = (type) => ({ make: (cells) => [{ type, cells }], how: "how-line" });
/** @param {string} type @returns {GroupTool} */
const eachCell = (type) => ({ make: (cells) => cells.map((cell) => ({ type, cell })) });
/** @param {string} type @returns {GroupTool} */
const pair = (type) => ({
  make: (cells, value) => [{ type, cells, value }],
  number: "number-value",
  how: "how-pair",
});

/** @type {Record<string, GroupTool>} */
export const GROUP_TOOLS = {
  cage: { make: (cells, sum) => [{ type: "cage", cells, sum }], number: "number-sum", isOptional: true },
  total: { make: (cells, sum) => [{ type: "total", cells, sum }], number: "number-sum", how: "how-line" },
  sandwich: {
    make: (cells, sum) => [{ type: "sandwich", house: lineThrough(cells), sum }],
    number: "number-sum",
    how: "how-sandwich",
  },
  arrow: {
    make: (cells, length) => [{ type: "arrow", circle: cells.slice(0, length), cells: cells.slice(length) }],
    number: "number-circle",
    usual: 1,
    how: "how-line",
  },
  thermo: line("thermo"),
  whisper: {
    make: (cells, min) => [{ type: "whisper", cells, min }],
    number: "number-least",
    usual: 5,
    how: "how-line",
  },
  renban: line("renban"),
  palindrome: line("palindrome"),
  even: eachCell("even"),
  odd: eachCell("odd"),
  house: { make: (cells) => [{ type: "house", cells }] },
  ratio: pair("ratio"),
  sum: pair("sum"),
};

/** The rules of the whole grid, by the ids of their words. @type {Record<string, Constraint>} */
export const SWITCHES = {
  "rule-diagonals": { type: "diagonals" },
  "rule-anti-knight": { type: "anti-knight" },
  "rule-anti-king": { type: "anti-king" },
  "rule-all-consecutive": { type: "all-marked", marks: ["difference:1"] },
  "rule-all-kropki": { type: "all-marked", marks: ["difference:1", "ratio:2"] },
  "rule-all-xv": { type: "all-marked", marks: ["sum:5", "sum:10"] },
};

/** The row or column, such as `r3`, that two or more cells lie along. @param {string[]} cells */
export function lineThrough(cells) {
  const shared = [/r\d+/, /c\d+/]
    .map((part) => new Set(cells.map((cell) => part.exec(cell)?.[0])))
    .filter(({ size }) => size === 1);
  return shared.length === 1 ? [...shared[0]][0] : undefined;
}
