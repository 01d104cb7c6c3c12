// A key for each of a board's symbols.
import { range } from "../cells.js";
import { create } from "../dom.js";
import { word } from "../words.js";
/** @import { Board } from "./board.js" */

const MOST_IN_A_ROW = 9;

export class Keypad {
  element = create("div", { class: "keypad", role: "group", "aria-label": word("digits") });
  #board;
  #press;

  /** @param {Board} board @param {(digit: number) => void} press */
  constructor(board, press) {
    this.#board = board;
    this.#press = press;
  }

  /** Follows what the board shows. @param {number} [held] A key to show as pressed. */
  refresh(held) {
    const board = this.#board;
    if (this.element.children.length !== board.size) this.#build(board.size);
    const values = range(board.size ** 2).map((cell) => board.valueAt(cell));
    [...this.element.children].forEach((key, index) => {
      const { name } = board.symbols[index];
      if (key.ariaLabel !== name) key.replaceChildren(board.face(index + 1));
      key.ariaLabel = name;
      key.ariaPressed = held === undefined ? null : String(held === index + 1);
      key.classList.toggle("used", values.filter((value) => value === index + 1).length >= board.size);
    });
  }

  /** @param {number} size */
  #build(size) {
    const key = (/** @type {number} */ index) => {
      const made = create("button", { type: "button", "data-digit": String(index + 1), "data-once": "" });
      made.addEventListener("click", () => this.#press(index + 1));
      // The focus stays on the grid, so that Space and Enter still act there.
      made.addEventListener("mousedown", (event) => event.preventDefault());
      return made;
    };
    this.element.style.setProperty("--keys", String(Math.ceil(size / Math.ceil(size / MOST_IN_A_ROW))));
    this.element.replaceChildren(...range(size).map(key));
  }
}
