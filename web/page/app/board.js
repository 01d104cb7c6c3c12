// The grid and the keypad. The engine draws the lines and marks; the cells above them hold the
// digits, take the clicks, and say to a screen reader what the drawing shows.
import { engine } from "../engine.js";
import { givensOf, placeOf, range } from "./cells.js";
import { announce, create, element, svg } from "./dom.js";
import { wordingFor } from "./settings.js";
import { word } from "./words.js";
/** @import { Puzzle, Symbols } from "../whydoku.js" */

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
 */

/** @param {Puzzle} puzzle @returns {Promise<Drawing>} */
export function draw(puzzle) {
  const { language, ...wording } = wordingFor(puzzle);
  return engine({ call: "board", puzzle, wording }, { language });
}

class Board {
  size = 0;
  selected = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {{name: string, face: Node}[]} */
  #symbols = [];
  /** @type {number[]} */
  #givens = [];
  /** @type {number[][]} */
  #peers = [];
  /** @type {string[][]} */
  #clues = [];
  /** @type {{entries: number[], marks: number[][]}} */
  #written = { entries: [], marks: [] };
  /** @type {{wrong?: number[], look?: number[]}} */
  #pointed = {};

  /** @param {Puzzle} puzzle @param {Drawing} drawing */
  show(puzzle, { picture, start, side, symbols, tiles, has_marks, has_cages, peers, clues }) {
    const [{ size }, frame] = [puzzle, element("table")];
    const hasTiles = ["colours", "shapes"].includes(symbols);
    const columns = Math.ceil(Math.sqrt(size));
    const keys = size > 9 ? Math.ceil(size / Math.ceil(size / 9)) : size;
    const lengths = {
      size,
      start,
      side,
      keys,
      "mark-columns": columns,
      "mark-rows": Math.ceil(size / columns),
    };
    for (const [name, value] of Object.entries(lengths)) frame.style.setProperty(`--${name}`, String(value));
    frame.classList.toggle("tiles", hasTiles);
    frame.classList.toggle("marked", has_marks);
    frame.classList.toggle("caged", has_cages);
    element("drawing").replaceChildren(svg(picture));
    this.#symbols = tiles.map(({ name, picture: tile }) => ({
      name,
      face: hasTiles ? bare(tile) : new Text(name),
    }));
    this.#givens = givensOf(puzzle);
    this.#peers = peers;
    this.#clues = clues;
    this.#pointed = {};
    if (size !== this.size) this.#build(size);
    [...element("keypad").children].forEach((key, index) => {
      key.replaceChildren(this.#face(index + 1));
      key.ariaLabel = tiles[index].name;
    });
    this.write({ entries: [], marks: [] });
  }

  /** @param {{entries: number[], marks: number[][]}} written */
  write(written) {
    this.#written = written;
    this.#cells.forEach((cell, index) => {
      const [value, marks] = [this.#value(index), written.marks[index] ?? []];
      if (value) return cell.replaceChildren(this.#face(value));
      if (!marks.length) return cell.replaceChildren();
      const spots = range(this.size).map((spot) =>
        create("span", {}, marks.includes(spot + 1) ? this.#face(spot + 1) : ""),
      );
      cell.replaceChildren(create("span", { class: "marks" }, ...spots.flatMap((spot) => [spot, " "])));
    });
    [...element("keypad").children].forEach((key, index) => {
      key.classList.toggle(
        "used",
        this.#cells.filter((_, cell) => this.#value(cell) === index + 1).length >= this.size,
      );
    });
    this.#decorate();
  }

  /** Points out mistakes, or where to look. @param {{wrong?: number[], look?: number[]}} cells */
  point(cells) {
    this.#pointed = cells;
    this.#decorate();
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.#decorate();
  }

  focus() {
    this.#cells[this.selected]?.focus({ preventScroll: true });
  }

  announce() {
    announce(this.#cells[this.selected].ariaLabel ?? "");
  }

  /** @param {number} size */
  #build(size) {
    [this.size, this.selected] = [size, 0];
    this.#cells = range(size * size).map((index) => {
      const cell = create("div", { role: "gridcell", class: "cell" });
      cell.addEventListener("focus", () => this.select(index));
      cell.addEventListener("click", () => this.select(index));
      return cell;
    });
    const rows = range(size).map((row) =>
      create("div", { role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size)),
    );
    element("grid").replaceChildren(...rows);
    element("keypad").replaceChildren(
      ...range(size).map((index) => create("button", { "data-digit": String(index + 1) })),
    );
  }

  #decorate() {
    const chosen = this.#value(this.selected);
    const name = (/** @type {number} */ digit) => this.#symbols[digit - 1].name;
    this.#cells.forEach((cell, index) => {
      const [value, marks] = [this.#value(index), this.#written.marks[index] ?? []];
      const [given, wrong] = [this.#givens[index] > 0, this.#pointed.wrong?.includes(index) ?? false];
      const repeated = value > 0 && this.#peers[index].some((peer) => this.#value(peer) === value);
      const classes = {
        given,
        wrong,
        repeated,
        look: this.#pointed.look?.includes(index),
        alike: value && value === chosen,
      };
      for (const [key, isOn] of Object.entries(classes)) cell.classList.toggle(key, Boolean(isOn));
      cell.tabIndex = index === this.selected ? 0 : -1;
      cell.ariaSelected = String(index === this.selected);
      const [row, column] = placeOf(index, this.size).map((line) => line + 1);
      const said = [
        word("place", { row, column }),
        value ? name(value) : word("empty"),
        given && word("given"),
        wrong && word("wrong"),
        repeated && word("repeated"),
        !value && marks.length && word("pencilled", { marks: marks.map(name).join(" ") }),
        ...this.#clues[index],
      ];
      const label = said.filter(Boolean).join(", ");
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
    });
  }

  /** @param {number} cell */
  #value(cell) {
    return this.#givens[cell] || this.#written.entries[cell] || 0;
  }

  /** @param {number} digit */
  #face(digit) {
    return this.#symbols[digit - 1].face.cloneNode(true);
  }
}

/** A tile without its white ground, and silent, since its cell or key has a label. @param {string} tile */
function bare(tile) {
  const picture = svg(tile);
  picture.querySelector(":scope > path")?.remove();
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

export const board = new Board();
