// A grid to mount anywhere. The engine draws the lines and marks; the cells above them hold the
// digits, take the clicks, and say to a screen reader what the drawing shows.
import { engine } from "../../engine.js";
import { givensOf, placeOf, range } from "../cells.js";
import { announce, box, create } from "../dom.js";
import { wordingFor } from "../state/settings.js";
import { word } from "../words.js";
import { picture, tileOf } from "./picture.js";
import { Selection } from "./selection.js";
/** @import { Options, Puzzle, Symbols } from "../../whydoku.js" */

/**
 * @typedef {object} Drawing See `PlayingBoard` in src/present/board.rs.
 * @property {string} picture
 * @property {number} start Where the grid begins, as a share of the picture.
 * @property {number} side
 * @property {{name: string, picture: string}[]} tiles
 * @property {Symbols} symbols
 * @property {string} rules
 * @property {boolean} has_marks
 * @property {boolean} has_cages
 * @property {Record<string, number[]>} houses
 * @property {number[][]} peers
 * @property {number[][]} allowed
 * @property {string[][]} clues
 *
 * @typedef {{entries?: number[], marks?: number[][], colours?: Record<string, number>}} Writing
 *   `colours` holds an index into `COLOURS`, by cell or by `candidateKey`.
 * @typedef {{wrong?: number[], look?: number[], doubted?: number[], struck?: string[]}} Pointing `struck` holds `candidateKey`s.
 */

export const COLOURS = ["green", "orange", "blue", "pink", "yellow", "purple"];

/** @param {number} cell @param {number} digit */
export const candidateKey = (cell, digit) => `${cell}:${digit}`;

/** @param {Puzzle} puzzle @param {Options} [own] In place of the player's choices. @returns {Promise<Drawing>} */
export function draw(puzzle, own) {
  const { language, ...wording } = { ...wordingFor(puzzle), ...own };
  return engine({ call: "board", puzzle, wording }, { language });
}

export class Board {
  size = 0;
  selection = new Selection(() => this.#selected());
  /** The name and look of each digit, from 1. @type {{name: string, face: Node}[]} */
  symbols = [];
  /** @type {(() => void) | undefined} */
  onSelect;
  /** While this is set, a click on a pencil mark comes here. @type {((cell: number, digit: number) => void) | undefined} */
  onCandidate;
  /** Lies exactly over the cells, for a screen's own things. */
  overlay = create("div", { class: "overlay", "aria-hidden": "true" });
  #drawing = create("div", { "aria-hidden": "true" });
  #grid = create("div", { class: "grid", role: "grid", "aria-multiselectable": "true" });
  element = box("board", this.#drawing, this.#grid, this.overlay);
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {{givens: number[], peers: number[][], clues: string[][]}} */
  #puzzle = { givens: [], peers: [], clues: [] };
  /** @type {Required<Writing>} */
  #writing = { entries: [], marks: [], colours: {} };
  /** @type {Pointing} */
  #pointing = {};
  #highlighted = 0;
  /** What each cell holds now. One that is rebuilt under the pointer would lose a click. @type {string[]} */
  #contents = [];

  /** @param {string} label For a screen reader. */
  constructor(label) {
    this.#grid.ariaLabel = label;
    this.selection.follow(this.#grid);
    this.#grid.addEventListener("click", ({ target }) => {
      const key = target instanceof Element && target.closest("[data-mark]")?.getAttribute("data-mark");
      const [cell, digit] = key ? key.split(":").map(Number) : [];
      if (key) this.onCandidate?.(cell, digit);
    });
  }

  /** @param {Puzzle} puzzle @param {Drawing} drawing */
  show(puzzle, { picture: lines, start, side, symbols, tiles, has_marks, has_cages, peers, clues, rules }) {
    const { size } = puzzle;
    const [columns, hasTiles] = [Math.ceil(Math.sqrt(size)), ["colours", "shapes"].includes(symbols)];
    const lengths = { size, start, side, "mark-columns": columns, "mark-rows": Math.ceil(size / columns) };
    for (const [name, value] of Object.entries(lengths))
      this.element.style.setProperty(`--${name}`, String(value));
    setClasses(this.element, { tiles: hasTiles, marked: has_marks, caged: has_cages });
    this.#drawing.replaceChildren(picture(lines));
    this.#grid.setAttribute("aria-description", rules);
    this.symbols = tiles.map(({ name, picture: tile }) => ({
      name,
      face: hasTiles ? tileOf(tile) : new Text(name),
    }));
    [this.#puzzle, this.#pointing, this.#contents] = [{ givens: givensOf(puzzle), peers, clues }, {}, []];
    if (size !== this.size) this.#build(size);
    this.write({});
  }

  /** @param {Writing} writing */
  write({ entries = [], marks = [], colours = {} }) {
    this.#writing = { entries, marks, colours };
    this.#cells.forEach((cell, index) => {
      const contents = String([this.valueAt(index), this.#marksAt(index)]);
      if (this.#contents[index] !== contents) cell.replaceChildren(...this.#contentOf(index));
      this.#contents[index] = contents;
    });
    this.#decorate();
  }

  /** Points out mistakes, where to look, or candidates that go. @param {Pointing} pointing */
  point(pointing) {
    this.#pointing = pointing;
    this.#decorate();
  }

  /** Picks out a digit everywhere. With 0, it is that of the chosen cell. @param {number} digit */
  highlight(digit) {
    this.#highlighted = digit;
    this.#decorate();
  }

  /** @param {number} cell */
  valueAt(cell) {
    return this.#puzzle.givens[cell] || this.#writing.entries[cell] || 0;
  }

  /** @param {number} digit */
  face(digit) {
    return this.symbols[digit - 1].face.cloneNode(true);
  }

  focus() {
    this.#cells[this.selection.cursor]?.focus({ preventScroll: true });
    this.reveal(this.selection.cursor);
  }

  /** Scrolls to a cell, if it is out of view. @param {number} cell */
  reveal(cell) {
    this.#cells[cell]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  announce() {
    announce(this.#cells[this.selection.cursor].ariaLabel ?? "");
  }

  #selected() {
    this.#decorate();
    this.onSelect?.();
  }

  /** @param {number} size */
  #build(size) {
    [this.size, this.selection.cells, this.selection.cursor] = [size, [0], 0];
    this.#cells = range(size * size).map((cell) =>
      create("div", { role: "gridcell", class: "cell", "data-cell": String(cell) }),
    );
    const row = (/** @type {number} */ index) =>
      create("div", { role: "row" }, ...this.#cells.slice(index * size, (index + 1) * size));
    this.#grid.replaceChildren(...range(size).map(row));
  }

  /** @param {number} cell */
  #marksAt(cell) {
    return this.valueAt(cell) ? [] : (this.#writing.marks[cell] ?? []);
  }

  /** @param {number} cell */
  #contentOf(cell) {
    if (this.valueAt(cell)) return [this.face(this.valueAt(cell))];
    const marks = this.#marksAt(cell);
    const spot = (/** @type {number} */ digit) =>
      marks.includes(digit)
        ? create("span", { "data-mark": candidateKey(cell, digit) }, this.face(digit))
        : create("span");
    return marks.length ? [box("marks", ...range(this.size).flatMap((index) => [spot(index + 1), " "]))] : [];
  }

  #decorate() {
    const { cells, cursor } = this.selection;
    const lit = this.#highlighted || (cells.length === 1 ? this.valueAt(cells[0]) : 0);
    this.#cells.forEach((cell, index) => {
      const [value, colour] = [this.valueAt(index), COLOURS[this.#writing.colours[index]]];
      const given = this.#puzzle.givens[index] > 0;
      const wrong = this.#pointing.wrong?.includes(index);
      const look = this.#pointing.look?.includes(index);
      const doubted = this.#pointing.doubted?.includes(index);
      const repeated = value > 0 && this.#sees(index, value);
      const alike =
        lit > 0 && (value === lit || (this.#highlighted > 0 && this.#marksAt(index).includes(lit)));
      setClasses(cell, {
        given,
        wrong,
        doubted,
        repeated,
        alike,
        look,
      });
      setColour(cell, colour);
      cell.tabIndex = index === cursor ? 0 : -1;
      cell.ariaSelected = String(cells.includes(index));
      const [row, column] = placeOf(index, this.size).map((line) => line + 1);
      const marks = this.#marksAt(index).map((digit) => this.#decorateMark(index, digit, lit));
      const said = [
        word("place", { row, column }),
        value ? this.symbols[value - 1].name : word("empty"),
        given && word("given"),
        wrong && word("wrong"),
        look && word("pointed"),
        doubted && word("doubted"),
        repeated && word("repeated"),
        marks.length && word("pencilled", { marks: marks.join(" ") }),
        colour && word("shaded", { colour: word(`colour-${colour}`) }),
        ...this.#puzzle.clues[index],
      ];
      const label = said.filter(Boolean).join(", ");
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
    });
  }

  /** Returns what a screen reader says of it. @param {number} cell @param {number} digit @param {number} lit */
  #decorateMark(cell, digit, lit) {
    const [key, { name }] = [candidateKey(cell, digit), this.symbols[digit - 1]];
    const spot = this.#cells[cell].children[0].children[digit - 1];
    const [colour, clashes] = [COLOURS[this.#writing.colours[key]], this.#sees(cell, digit)];
    const struck = this.#pointing.struck?.includes(key);
    setClasses(spot, { clashes, struck, lit: digit === lit });
    setColour(spot, colour);
    const notes = [
      clashes && word("repeated"),
      struck && word("struck"),
      colour && word(`colour-${colour}`),
    ].filter(Boolean);
    return notes.length ? `${name} (${notes.join(", ")})` : name;
  }

  /** @param {number} cell @param {number} digit */
  #sees(cell, digit) {
    return this.#puzzle.peers[cell].some((peer) => this.valueAt(peer) === digit);
  }
}

/** @param {Element} element @param {Record<string, boolean | undefined>} classes */
function setClasses(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, Boolean(isOn));
}

/** @param {Element} element @param {string} [colour] */
function setColour(element, colour) {
  if (colour) element.setAttribute("data-colour", colour);
  else element.removeAttribute("data-colour");
}
