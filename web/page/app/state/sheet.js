// What a player has written on one grid, and every way to change it. Each change returns a new state.
import { cellIndex, digitOf, givensOf, range } from "../cells.js";
/** @import { Attempt, Hint, Puzzle } from "../../whydoku.js" */
/** @import { Drawing } from "../components/board.js" */

/**
 * @typedef {object} Extras
 * @property {number[][]} hidden Those of `marks` that an entry has put away. They return when it goes.
 * @property {Record<string, number>} colours By `CELL` or `CELL:DIGIT`.
 * @typedef {Required<Attempt> & Extras} Written
 */

/** @param {number[]} digits @param {number} digit */
const withDigit = (digits, digit) => [...new Set([...digits, digit])].toSorted((a, b) => a - b);
/** @param {number[]} digits @param {number} digit */
const without = (digits, digit) => digits.filter((other) => other !== digit);

/** The pencil marks to show. @param {Written} written */
export const visibleMarks = ({ marks, hidden }) =>
  marks.map((digits, cell) => digits.filter((digit) => !hidden[cell].includes(digit)));

export class Sheet {
  /** @param {Puzzle} puzzle @param {Drawing} drawing */
  constructor(puzzle, drawing) {
    this.puzzle = puzzle;
    this.drawing = drawing;
    this.givens = givensOf(puzzle);
  }

  /** Candidates that are part of the puzzle start as pencil marks. */
  blank() {
    const { candidates } = this.puzzle;
    const marks = this.givens.map((given, cell) =>
      given ? [] : [...(candidates?.[cell] ?? "")].map(digitOf),
    );
    return this.restored({ marks, partial_marks: !candidates });
  }

  /** A whole state from a stored or imported one, which may be older or damaged. @param {any} saved @returns {Written} */
  restored(saved) {
    const digits = range(this.puzzle.size).map((index) => index + 1);
    const among = (/** @type {unknown} */ list) =>
      Array.isArray(list) ? digits.filter((digit) => list.includes(digit)) : [];
    const entries = this.givens.map((given, cell) => (given ? 0 : (among([saved?.entries?.[cell]])[0] ?? 0)));
    const marks = entries.map((_, cell) => among(saved?.marks?.[cell]));
    // Release 0.1 hid every mark that an entry ruled out.
    const hidden = marks.map((own, cell) => (saved?.hidden ? among(saved.hidden[cell]) : own));
    const colours = Object.fromEntries(
      Object.entries(saved?.colours ?? {}).filter(([, colour]) => Number.isInteger(colour)),
    );
    return this.#settled({ entries, marks, partial_marks: saved?.partial_marks !== false, hidden, colours });
  }

  /** A pasted position. Its entries are taken to have put away those marks that they rule out and it lacks. @param {Attempt} attempt */
  adopted({ entries, marks = [], partial_marks }) {
    partial_marks ||= marks.every((digits) => !digits.length);
    const written = this.restored({ entries, marks, partial_marks });
    const shown = written.marks;
    written.marks = shown.map((own, cell) => {
      const ruledOut = this.#possible(cell).filter((digit) => this.#sees(written.entries, cell, digit));
      return own.length ? ruledOut.reduce(withDigit, own) : own;
    });
    const hidden = written.marks.map((all, cell) => all.filter((digit) => !shown[cell].includes(digit)));
    return this.#settled({ ...written, hidden });
  }

  /** @param {Written} written */
  isFull({ entries }) {
    return this.givens.every((given, cell) => given || entries[cell]);
  }

  /** Whether every open cell among these has the digit. @param {Written} written @param {number[]} cells @param {number} digit */
  holds({ entries }, cells, digit) {
    return cells.every((cell) => this.givens[cell] || entries[cell] === digit);
  }

  /** @param {Written} before @param {number[]} cells @param {number} digit @param {boolean} tidies */
  entered(before, cells, digit, tidies) {
    return this.#changed(before, (written) => {
      for (const cell of cells) this.#enter(written, cell, digit, tidies);
    });
  }

  /** Pencils a digit into the cells, or takes it out if all have it. @param {Written} before @param {number[]} cells @param {number} digit */
  pencilled(before, cells, digit) {
    const [open, shown] = [
      cells.filter((cell) => !this.givens[cell] && !before.entries[cell]),
      visibleMarks(before),
    ];
    const removes = open.every((cell) => shown[cell].includes(digit));
    return this.#changed(before, ({ marks, hidden }) => {
      for (const cell of open) {
        // A cell that looks bare must be bare, or its hidden marks would count as a claim.
        if (removes) marks[cell] = shown[cell].length > 1 ? without(marks[cell], digit) : [];
        else marks[cell] = withDigit(marks[cell], digit);
        hidden[cell] = without(hidden[cell], digit);
      }
    });
  }

  /** Colours cells or candidates, or clears them if all have that colour. @param {Written} before @param {string[]} keys @param {number} colour */
  coloured(before, keys, colour) {
    const clears = keys.every((key) => before.colours[key] === colour);
    return this.#changed(before, ({ colours }) => {
      for (const key of keys) {
        if (clears) delete colours[key];
        else colours[key] = colour;
      }
    });
  }

  /** Takes out the entries; if there are none, the pencil marks; and then the colours. @param {Written} before @param {number[]} cells */
  erased(before, cells) {
    const shown = visibleMarks(before);
    if (cells.some((cell) => before.entries[cell])) return this.entered(before, cells, 0, false);
    if (cells.every((cell) => !shown[cell].length)) return this.uncoloured(before, cells);
    return this.#changed(before, ({ marks }) => cells.forEach((cell) => (marks[cell] = [])));
  }

  /** @param {Written} before @param {number[]} cells */
  uncoloured(before, cells) {
    const kept = Object.entries(before.colours).filter(([key]) => !cells.includes(parseInt(key)));
    return { ...before, colours: Object.fromEntries(kept) };
  }

  /** Pencils in every candidate. What an entry rules out is only hidden, since the entry may be wrong. @param {Written} before */
  filled(before) {
    const marks = this.givens.map((given, cell) => (given ? [] : this.#possible(cell)));
    return this.#settled({ ...before, marks, hidden: marks, partial_marks: false });
  }

  /** Mends the hint's mistakes, or else takes its steps. @param {Written} before @param {Hint} hint @param {boolean} tidies */
  following(before, { mistakes, steps = [] }, tidies) {
    const at = (/** @type {string} */ name) => cellIndex(name, this.puzzle.size);
    if (mistakes.length)
      return this.#mended(
        before,
        mistakes.map(({ cell, digit }) => [at(cell), digit]),
      );
    return this.#changed(before, (written) => {
      for (const { eliminations, placements } of steps) {
        for (const { cell, digit } of eliminations)
          written.marks[at(cell)] = without(written.marks[at(cell)], digit);
        for (const { cell, digit } of placements) this.#enter(written, at(cell), digit, tidies);
      }
    });
  }

  /** A lost digit never returns alone, which would give it away. @param {Written} before @param {number[][]} mistakes */
  #mended(before, mistakes) {
    const wrong = mistakes.filter(([cell]) => before.entries[cell]);
    const lost = mistakes.filter(([cell]) => !before.entries[cell]);
    return this.#changed(before, ({ entries, marks, hidden }) => {
      const restore = (/** @type {number} */ cell, /** @type {number[]} */ digits) => {
        const back = digits.filter((digit) => !marks[cell].includes(digit));
        [marks[cell], hidden[cell]] = [back.reduce(withDigit, marks[cell]), [...hidden[cell], ...back]];
      };
      for (const [cell] of wrong) entries[cell] = 0;
      for (const [cell, digit] of lost) {
        const culprit = wrong.find(
          ([other, own]) => own === digit && this.drawing.peers[cell].includes(other),
        );
        if (!culprit) restore(cell, this.#possible(cell));
        for (const peer of culprit ? this.drawing.peers[culprit[0]] : []) {
          if (marks[peer].length && this.#possible(peer).includes(digit)) restore(peer, [digit]);
        }
      }
    });
  }

  /** @param {Written} written @param {number} cell @param {number} digit @param {boolean} tidies */
  #enter({ entries, hidden }, cell, digit, tidies) {
    if (this.givens[cell]) return;
    entries[cell] = digit;
    for (const peer of tidies ? this.drawing.peers[cell] : []) hidden[peer].push(digit);
  }

  /** The digits that the puzzle itself leaves to a cell. @param {number} cell */
  #possible(cell) {
    return this.drawing.allowed[cell].filter((digit) => !this.#sees(this.givens, cell, digit));
  }

  /** @param {number[]} digits @param {number} cell @param {number} digit */
  #sees(digits, cell, digit) {
    return this.drawing.peers[cell].some((peer) => digits[peer] === digit);
  }

  /** @param {Written} before @param {(written: Written) => void} change */
  #changed(before, change) {
    const written = structuredClone(before);
    change(written);
    return this.#settled(written);
  }

  /** A mark stays hidden only while an entry rules it out. @param {Written} written @returns {Written} */
  #settled(written) {
    const hidden = written.marks.map((digits, cell) =>
      digits.filter(
        (digit) => written.hidden[cell].includes(digit) && this.#sees(written.entries, cell, digit),
      ),
    );
    return { ...written, hidden };
  }
}
