// One puzzle in play: what the player has written, and every way to change it.
import { cellIndex, digitOf, givensOf } from "./cells.js";
import { loadGame, saveGame } from "./storage.js";
import { Timeline } from "./timeline.js";
/** @import { Attempt, Hint, Puzzle } from "../whydoku.js" */

/** @typedef {Required<Attempt>} Written */

export class Game {
  /** The help that is open, kept for a reload. @type {import("./help.js").Bookmark | undefined} */
  bookmark;
  /** @type {Timeline<Written>} */
  timeline;

  /** @param {Puzzle} puzzle @param {string} address @param {import("./board.js").Drawing} drawing */
  constructor(puzzle, address, drawing) {
    this.puzzle = puzzle;
    this.address = address;
    this.drawing = drawing;
    this.givens = givensOf(puzzle);
    const saved = loadGame(address);
    this.timeline = new Timeline(saved?.timeline ?? { now: this.#blank() });
    this.bookmark = saved?.bookmark;
  }

  get written() {
    return this.timeline.now;
  }

  get isFull() {
    return this.givens.every((given, cell) => given || this.written.entries[cell]);
  }

  save() {
    saveGame(this.address, { timeline: this.timeline, bookmark: this.bookmark });
  }

  /** Takes over a pasted position. @param {Attempt} attempt */
  adopt({ entries = [], marks = [] }) {
    if (!entries.length) return;
    const own = entries.map((digit, cell) => (this.givens[cell] ? 0 : digit));
    this.timeline.push({ entries: own, marks, partial_marks: marks.every((list) => !list.length) });
  }

  /** Writes a digit, or takes it out if it is there already. @param {number} cell @param {number} digit */
  enter(cell, digit) {
    if (this.givens[cell]) return;
    this.#change((written) => {
      written.entries[cell] = written.entries[cell] === digit ? 0 : digit;
    });
  }

  /** @param {number} cell @param {number} digit */
  pencil(cell, digit) {
    if (this.givens[cell] || this.written.entries[cell]) return;
    this.#change(({ marks }) => {
      const others = marks[cell].filter((mark) => mark !== digit);
      marks[cell] = marks[cell].includes(digit) ? others : [...others, digit].toSorted((a, b) => a - b);
    });
  }

  /** Takes out the entry, or else the pencil marks. @param {number} cell */
  erase(cell) {
    this.#change(({ entries, marks }) => {
      if (entries[cell]) entries[cell] = 0;
      else marks[cell] = [];
    });
  }

  restart() {
    this.timeline.push(this.#blank());
  }

  /** Pencils in every digit that the cell may hold and does not see. */
  fillMarks() {
    this.#change((written) => {
      const value = (/** @type {number} */ cell) => this.givens[cell] || written.entries[cell];
      written.partial_marks = false;
      written.marks = this.givens.map((_, cell) => {
        const seen = this.drawing.peers[cell].map(value);
        return value(cell) ? [] : this.drawing.allowed[cell].filter((digit) => !seen.includes(digit));
      });
    });
  }

  /** @param {boolean} areComplete */
  trustMarks(areComplete) {
    this.timeline.push({ ...this.written, partial_marks: !areComplete });
  }

  /** Mends the hint's mistakes, or else takes its steps. @param {Hint} hint */
  follow({ mistakes, steps = [] }) {
    const at = (/** @type {string} */ name) => cellIndex(name, this.puzzle.size);
    this.#change(({ entries, marks }) => {
      for (const { cell, digit } of mistakes) {
        if (entries[at(cell)]) entries[at(cell)] = 0;
        else marks[at(cell)] = [...marks[at(cell)], digit].toSorted((a, b) => a - b);
      }
      for (const { eliminations, placements } of mistakes.length ? [] : steps) {
        for (const { cell, digit } of eliminations)
          marks[at(cell)] = marks[at(cell)].filter((mark) => mark !== digit);
        for (const { cell, digit } of placements) entries[at(cell)] = digit;
      }
    });
  }

  /** The pencil marks to show. One that an entry rules out is only hidden, so erasing the entry brings it back. */
  visibleMarks() {
    const { entries, marks } = this.written;
    return marks.map((list, cell) => {
      const seen = list.length ? this.drawing.peers[cell].map((peer) => entries[peer]) : [];
      return list.filter((digit) => !seen.includes(digit));
    });
  }

  /** @param {(written: Written) => void} change */
  #change(change) {
    const written = structuredClone(this.written);
    change(written);
    this.timeline.push(written);
  }

  /** Candidates that are part of the puzzle start as pencil marks. */
  #blank() {
    const { candidates } = this.puzzle;
    const marks = this.givens.map((given, cell) =>
      given ? [] : [...(candidates?.[cell] ?? "")].map(digitOf),
    );
    return { entries: this.givens.map(() => 0), marks, partial_marks: !candidates };
  }
}
