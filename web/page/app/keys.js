// The keyboard, the keypad and the buttons under it, for whichever mode the page is in.
import { board } from "./board.js";
import { digitOf, neighbour } from "./cells.js";
import { element, onClick } from "./dom.js";

/**
 * @typedef {object} Mode
 * @property {(digit: number, isShifted?: boolean) => void} digit
 * @property {() => void} erase
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(arrow: string) => void} [side]
 * @property {() => void} [switchPencil]
 * @property {() => void} [hint]
 */

/** @param {() => Mode} mode */
export function listen(mode) {
  onClick("erase", () => mode().erase());
  onClick("undo", () => mode().undo());
  onClick("redo", () => mode().redo());
  element("keypad").addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest("button");
    if (key) mode().digit(Number(key.dataset.digit));
  });
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("dialog, select, [type=range]");
    const action = !isTyping && !event.altKey && board.size > 0 && actionFor(event, mode());
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @param {KeyboardEvent} event @param {Mode} mode @returns {(() => void) | undefined} */
function actionFor({ key, code, shiftKey, ctrlKey, metaKey, target }, mode) {
  if (ctrlKey || metaKey) {
    if (key.toLowerCase() === "z") return () => (shiftKey ? mode.redo() : mode.undo());
    return key === "y" ? () => mode.redo() : undefined;
  }
  if (key === "?") return () => mode.hint?.();
  if (["Backspace", "Delete", "0", "."].includes(key)) return () => mode.erase();
  const digit = digitFor(key, code);
  // Some keyboards need Shift for every digit.
  if (digit) return () => mode.digit(digit, shiftKey && !/^\d$/.test(key));
  if (!(target instanceof Node && element("grid").contains(target))) return undefined;
  if (key === " ") return () => mode.switchPencil?.();
  if (key.startsWith("Arrow") && shiftKey && mode.side) return () => mode.side?.(key);
  const rowStart = board.selected - (board.selected % board.size);
  const cell = key.startsWith("Arrow")
    ? (neighbour(board.selected, key, board.size) ?? board.selected)
    : { Home: rowStart, End: rowStart + board.size - 1 }[key];
  if (cell === undefined) return undefined;
  return () => {
    board.select(cell);
    board.focus();
  };
}

/** The digit whose symbol or number a key bears, or 0. @param {string} key @param {string} code */
function digitFor(key, code) {
  const named = [...element("keypad").children].findIndex(({ ariaLabel }) => ariaLabel === key.toUpperCase());
  const digit = named + 1 || digitOf(/^Digit(\d)$/.exec(code)?.[1] ?? (/^\d$/.test(key) ? key : "."));
  return digit <= board.size ? digit : 0;
}
