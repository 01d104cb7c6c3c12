// The keyboard, for the screen that has a board. It works wherever the focus is, but in a field.
import { digitOf, neighbour, range } from "../cells.js";
/** @import { Board } from "./board.js" */

/**
 * @typedef {object} Actions
 * @property {(digit: number, isShifted: boolean) => void} [digit]
 * @property {() => void} [erase]
 * @property {() => void} [undo]
 * @property {() => void} [redo]
 * @property {(arrow: string) => boolean} [side] Takes Shift with an arrow, if it returns true.
 * @property {() => void} [space]
 * @property {() => void} [hint]
 */

const FIELDS = "select, textarea, input:not([type=checkbox])";

/** @param {Board} board @param {Actions} actions @param {AbortSignal} signal */
export function listenToKeys(board, actions, signal) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    if (event.altKey || !(event.target instanceof Element) || event.target.closest(FIELDS)) return;
    const action = commandFor(event, board, actions) ?? moveFor(event, event.target, board, actions);
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", listener, { signal });
}

/** @param {KeyboardEvent} event @param {Board} board @param {Actions} actions */
function commandFor({ key, code, shiftKey, ctrlKey, metaKey }, board, actions) {
  if (ctrlKey || metaKey)
    return { z: shiftKey ? actions.redo : actions.undo, y: actions.redo }[key.toLowerCase()];
  if (key === "?") return actions.hint;
  if (["Backspace", "Delete", "0", "."].includes(key)) return actions.erase;
  const digit = digitFor(key, code, board);
  // Some keyboards need Shift for every digit.
  return digit ? () => actions.digit?.(digit, shiftKey && !/^\d$/.test(key)) : undefined;
}

/** @param {KeyboardEvent} event @param {Element} target @param {Board} board @param {Actions} actions */
function moveFor({ key, shiftKey, ctrlKey, metaKey }, target, board, actions) {
  const [{ selection, size }, hasControl] = [board, ctrlKey || metaKey];
  const [{ cursor }, isOnBoard] = [selection, board.element.contains(target)];
  if (isOnBoard && (key === "Enter" || (key === " " && hasControl))) return () => selection.toggle(cursor);
  if (isOnBoard && key === " ") return actions.space;
  if (isOnBoard && key === "Escape") return () => selection.set([cursor]);
  if (isOnBoard && key === "a" && hasControl) return () => selection.set(range(size * size), cursor);
  // Arrows scroll a long text, and do nothing to a board that a picture covers.
  if (target.closest(".slide-text") || !board.element.checkVisibility({ visibilityProperty: true }))
    return undefined;
  const rowStart = cursor - (cursor % size);
  const ends = isOnBoard ? { Home: rowStart, End: rowStart + size - 1 }[key] : undefined;
  const cell = key.startsWith("Arrow") ? (neighbour(cursor, key, size) ?? cursor) : ends;
  if (cell === undefined) return undefined;
  return () => {
    if (shiftKey && actions.side?.(key)) return;
    if (shiftKey) selection.add(cell);
    else selection.set(hasControl || selection.isAdding ? selection.cells : [cell], cell);
    board.focus();
  };
}

/** The digit whose symbol or number a key bears, or 0. @param {string} key @param {string} code @param {Board} board */
function digitFor(key, code, board) {
  const named = board.symbols.findIndex(({ name }) => name === key.toUpperCase());
  const digit = named + 1 || digitOf(/^Digit(\d)$/.exec(code)?.[1] ?? (/^\d$/.test(key) ? key : "."));
  return digit <= board.size ? digit : 0;
}
