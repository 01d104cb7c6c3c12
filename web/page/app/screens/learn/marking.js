// A learner's answer to a drill, as it is made on the board.
import { cellName, characterOf } from "../../cells.js";
import { Board, candidateKey } from "../../components/board.js";
import { button } from "../../components/controls.js";
import { Keypad } from "../../components/keypad.js";
import { announce, box } from "../../dom.js";
import { word } from "../../words.js";
/** @import { Drawing } from "../../components/board.js" */
/** @import { Task } from "./supply.js" */

/** An index into `COLOURS`. */
const PATTERN_COLOUR = 0;
/** A finger would hit a candidate whenever it chose a cell. */
const HAS_MOUSE = matchMedia("(pointer: fine)");

export class Marking {
  /** @type {Set<number>} */
  #pattern = new Set();
  /** By `candidateKey`. @type {Set<string>} */
  #struck = new Set();
  /** @type {[cell: number, digit: number] | undefined} */
  #placed;
  /** @type {"pattern" | "cross"} */
  #mode = "pattern";
  #highlighted = 0;
  /** @type {Task | undefined} */
  #task;
  #onPlace;
  /** The cells that a hint points at, which stay lit while the learner works. @type {number[]} */
  hinted = [];
  /** @type {(() => void) | undefined} */
  onChange;
  #modes = {
    pattern: button("mark-pattern", () => this.#switchTo("pattern")),
    cross: button("mark-cross", () => this.#switchTo("cross")),
  };
  tools = box("row modes", this.#modes.pattern, this.#modes.cross);

  /** @param {string} label @param {() => void} onPlace A placed digit is a whole answer. */
  constructor(label, onPlace) {
    this.#onPlace = onPlace;
    const board = (this.board = new Board(label));
    this.keypad = new Keypad(board, (digit) => this.digit(digit));
    board.element.addEventListener("click", ({ target }) => {
      const cell = target instanceof Element && target.closest("[data-cell]");
      if (cell && this.#mode === "pattern") this.toggle([Number(cell.getAttribute("data-cell"))]);
    });
    board.element.addEventListener("pointerup", ({ ctrlKey, shiftKey, metaKey }) => {
      const isDrag = board.selection.cells.length > 1 && !(ctrlKey || shiftKey || metaKey);
      if (!isDrag || this.#mode !== "pattern") return;
      this.toggle();
      board.selection.set([board.selection.cursor]);
    });
  }

  /** @param {Task} task @param {Drawing} drawing */
  show(task, drawing) {
    const { drill, brief } = (this.#task = task);
    [this.#pattern, this.#struck, this.#placed, this.#highlighted] = [new Set(), new Set(), undefined, 0];
    // Where a digit is to be placed, it alone must look new.
    const givens = brief.removes ? drill.puzzle.givens : drill.entries.map(characterOf).join("");
    this.board.show({ ...drill.puzzle, givens }, drawing);
    this.board.selection.set([], Math.max(drill.entries.indexOf(0), 0));
    this.hinted = [];
    this.tools.hidden = !brief.removes;
    this.#mode = "pattern";
    this.#refresh();
  }

  /** As the engine takes it. */
  get claim() {
    const candidate = (/** @type {number[]} */ [cell, digit]) => ({
      cell: cellName(cell, this.board.size),
      digit,
    });
    return {
      pattern: [...this.#pattern].map((cell) => cellName(cell, this.board.size)),
      placements: this.#placed ? [candidate(this.#placed)] : [],
      eliminations: [...this.#struck].map((key) => candidate(key.split(":").map(Number))),
    };
  }

  /** Adds cells to the pattern, or takes them out if all are in it. */
  toggle(cells = this.#chosen) {
    if (!this.#task?.brief.removes) return;
    toggleAll(this.#pattern, this.#empty(cells));
    this.#refresh();
    this.board.announce();
  }

  /** @param {number} digit */
  digit(digit) {
    const cells = this.#empty(this.#chosen);
    if (!this.#task?.brief.removes) return this.#place(cells.at(-1), digit);
    if (this.#mode === "cross") return this.#cross(cells, digit);
    this.#highlighted = this.#highlighted === digit ? 0 : digit;
    this.#refresh();
  }

  erase() {
    for (const cell of this.#chosen) {
      this.#pattern.delete(cell);
      for (const digit of this.#task?.drill.marks[cell] ?? []) this.#struck.delete(candidateKey(cell, digit));
    }
    this.#placed = undefined;
    this.#refresh();
  }

  /** Points out the cells that a verdict speaks of. @param {number[]} look @param {boolean} isWrong */
  point(look, isWrong = false) {
    this.board.point({ look, struck: [...this.#struck], wrong: isWrong ? this.#placed?.slice(0, 1) : [] });
  }

  /** The keyboard acts on the cell that has the focus, even before any is chosen. */
  get #chosen() {
    const { cells, cursor } = this.board.selection;
    return cells.length || !this.board.element.contains(document.activeElement) ? cells : [cursor];
  }

  /** @param {number[]} cells */
  #empty(cells) {
    return cells.filter((cell) => !this.#task?.drill.entries[cell]);
  }

  /** @param {number | undefined} cell @param {number} digit */
  #place(cell, digit) {
    this.#placed = cell === undefined ? undefined : [cell, digit];
    this.#refresh();
    if (this.#placed) this.#onPlace();
    else announce(this.advice);
  }

  /** @param {number[]} cells @param {number} digit */
  #cross(cells, digit) {
    const holders = cells.filter((cell) => this.#task?.drill.marks[cell].includes(digit));
    toggleAll(
      this.#struck,
      holders.map((cell) => candidateKey(cell, digit)),
    );
    this.#refresh();
    this.board.announce();
  }

  /** @param {"pattern" | "cross"} mode */
  #switchTo(mode) {
    this.#mode = mode;
    this.board.selection.set([], this.board.selection.cursor);
    this.#refresh();
    announce(this.advice);
  }

  /** How to work the board just now. */
  get advice() {
    if (!this.#task?.brief.removes) return word("how-place");
    return word(HAS_MOUSE.matches ? `how-${this.#mode}-mouse` : `how-${this.#mode}`);
  }

  #refresh() {
    if (!this.#task) return;
    const { drill, brief } = this.#task;
    const [cell, digit] = this.#placed ?? [];
    const entries = drill.entries.map((entry, index) => (index === cell ? (digit ?? 0) : entry));
    const colours = Object.fromEntries([...this.#pattern].map((index) => [index, PATTERN_COLOUR]));
    const isCrossing = this.#mode === "cross";
    this.board.write({ entries, marks: brief.shows_marks ? drill.marks : [], colours });
    this.board.highlight(this.#highlighted);
    this.board.onCandidate =
      isCrossing && HAS_MOUSE.matches ? (at, one) => this.#cross([at], one) : undefined;
    this.point(this.hinted);
    this.keypad.element.dataset.mode = isCrossing ? "cross" : "write";
    this.keypad.refresh(brief.removes && !isCrossing ? this.#highlighted : undefined);
    for (const [name, control] of Object.entries(this.#modes))
      control.ariaPressed = String(name === this.#mode);
    this.onChange?.();
  }
}

/** @template T @param {Set<T>} set @param {T[]} members */
function toggleAll(set, members) {
  const hasAll = members.every((member) => set.has(member));
  for (const member of members) set[hasAll ? "delete" : "add"](member);
}
