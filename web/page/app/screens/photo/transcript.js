// What was read from a picture, as the player puts it right.
import { cellIndex, characterOf, givensOf } from "../../cells.js";
import { word } from "../../words.js";
/** @import { Reading } from "../../../whydoku.js" */

/** @typedef {"given" | "entry" | "marks"} Role What a digit is to its cell. */

export class Transcript {
  /** Why each cell is still to be checked. @type {Map<number, string>} */
  doubts;
  #puzzle;
  /** The role that a cell was last given, which outlasts its digit. @type {Role[]} */
  #roles;

  /** @param {Reading} reading */
  constructor({ puzzle, entries, marks, doubts, unread_handwriting }) {
    const at = (/** @type {string} */ cell) => cellIndex(cell, puzzle.size);
    const [givens, unread] = [givensOf(puzzle), unread_handwriting.map(at)];
    this.#puzzle = puzzle;
    this.digits = givens.map((given, cell) => given || entries[cell]);
    this.marks = marks.map((digits) => [...digits]);
    this.#roles = entries.map((entry, cell) =>
      entry || unread.includes(cell) ? "entry" : marks[cell].length ? "marks" : "given",
    );
    const reasons = [
      ...doubts.map(({ cell, text }) => /** @type {const} */ ([at(cell), text])),
      ...unread.map((cell) => /** @type {const} */ ([cell, word("photo-unread")])),
    ];
    this.doubts = new Map(reasons.toSorted(([a], [b]) => a - b));
    this.hasAllMarks = this.digits.every((digit, cell) => digit || marks[cell].length);
  }

  get puzzle() {
    return { ...this.#puzzle, givens: this.#digitsAs("given").map(characterOf).join("") };
  }

  get attempt() {
    return { entries: this.#digitsAs("entry"), marks: this.marks, partial_marks: !this.hasAllMarks };
  }

  /** @param {number} cell */
  roleOf(cell) {
    return this.#roles[cell];
  }

  /** A digit settles its cell; a pencil mark may be one of several. @param {number} cell @param {number} digit 0 empties the cell. */
  write(cell, digit) {
    const marks = this.marks[cell];
    if (digit && this.#roles[cell] === "marks") {
      this.marks[cell] = marks.includes(digit) ? marks.filter((one) => one !== digit) : [...marks, digit];
      return;
    }
    [this.digits[cell], this.marks[cell]] = [digit, []];
    this.doubts.delete(cell);
  }

  /** @param {number} cell @param {Role} role */
  cast(cell, role) {
    const digit = this.digits[cell];
    if (role === "marks" && digit) [this.digits[cell], this.marks[cell]] = [0, [digit]];
    if (role !== "marks" && this.marks[cell].length === 1)
      [this.digits[cell], this.marks[cell]] = [this.marks[cell][0], []];
    this.#roles[cell] = role;
  }

  /** @param {Role} role */
  #digitsAs(role) {
    return this.digits.map((digit, cell) => (this.#roles[cell] === role ? digit : 0));
  }
}
