// Which cells of a board are chosen, in the order of choosing, and the pointer's ways to choose them.
import { iconButton } from "./controls.js";

/** A drag counts a cell only this near its centre, as a share of its side, so that it can run diagonally. */
const DRAG_REACH = 0.45;

export class Selection {
  cells = [0];
  /** The cell that has the focus. */
  cursor = 0;
  /** Whether a tap adds a cell, as Ctrl or Shift with a click does. */
  isAdding = false;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {number[]} cells */
  set(cells, cursor = cells.at(-1) ?? this.cursor) {
    [this.cells, this.cursor] = [cells, cursor];
    this.#changed();
  }

  /** @param {number} cell */
  add(cell) {
    this.set([...new Set([...this.cells, cell])], cell);
  }

  /** @param {number} cell */
  toggle(cell) {
    if (!this.cells.includes(cell)) return this.add(cell);
    this.set(
      this.cells.filter((other) => other !== cell),
      cell,
    );
  }

  /** Follows clicks and drags over elements with `data-cell`. @param {HTMLElement} grid */
  follow(grid) {
    /** @type {number | undefined} */
    let start;
    let hasDragged = false;
    const cellOf = (/** @type {EventTarget | null} */ target) =>
      target instanceof Element ? target.closest("[data-cell]") : null;
    const indexOf = (/** @type {Element} */ cell) => Number(cell.getAttribute("data-cell"));
    const adds = (/** @type {MouseEvent} */ event) =>
      this.isAdding || event.shiftKey || event.ctrlKey || event.metaKey;
    grid.addEventListener("pointerdown", ({ target }) => {
      const cell = cellOf(target);
      [start, hasDragged] = [cell ? indexOf(cell) : undefined, false];
    });
    grid.addEventListener("pointermove", (event) => {
      // A finger's events all go to the cell where it came down.
      const cell = event.buttons === 1 && cellOf(document.elementFromPoint(event.clientX, event.clientY));
      if (!cell || start === undefined || (!hasDragged && indexOf(cell) === start)) return;
      const { x, y, width } = cell.getBoundingClientRect();
      const distance = Math.hypot(event.clientX - x - width / 2, event.clientY - y - width / 2);
      if (distance > DRAG_REACH * width || (hasDragged && indexOf(cell) === this.cursor)) return;
      if (!hasDragged) this.cells = adds(event) ? [...this.cells, start] : [start];
      hasDragged = true;
      this.add(indexOf(cell));
    });
    grid.addEventListener("pointerleave", () => (start = undefined));
    grid.addEventListener("click", (event) => {
      const cell = cellOf(event.target);
      if (!cell || (hasDragged && event.detail)) return;
      if (adds(event)) this.toggle(indexOf(cell));
      else this.set([indexOf(cell)]);
    });
  }
}

/** For a finger, which has no Ctrl to hold. @param {{selection: Selection}} board */
export function severalButton({ selection }) {
  const toggle = () => {
    selection.isAdding = !selection.isAdding;
    control.ariaPressed = String(selection.isAdding);
    selection.set(selection.isAdding ? [] : [selection.cursor]);
  };
  const control = iconButton("several", toggle, { "aria-pressed": "false" });
  return control;
}
