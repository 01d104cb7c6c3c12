// The page while a puzzle is being entered by clicking.
import { check } from "../whydoku.js";
import { board, draw } from "./board.js";
import { neighbour, placeOf, range } from "./cells.js";
import { Latest, create, element, enable, field, onClick, report } from "./dom.js";
import { COMPLETE_MARKS, blank, choices, withAllMarked, withGiven, withNextMark } from "./draft.js";
import { SIZES, kindOf, offerKinds, offerSizes } from "./kinds.js";
import { FAULTS } from "./play.js";
import { callOptions } from "./settings.js";
import { load, save } from "./storage.js";
import { Timeline } from "./timeline.js";
import { word } from "./words.js";
/** @import { Puzzle } from "../whydoku.js" */
/** @import { Draft } from "./draft.js" */

/** Thermometers, regions and shaded cells come by pasting, and are kept while the rest is edited. */
const CLICKABLE = Object.keys(SIZES).filter((kind) => !["thermo", "jigsaw", "even-odd"].includes(kind));
/** The solutions are counted once the clicks pause for this long. */
const PAUSE_MS = 200;

export class Editor {
  /** @type {Timeline<Draft>} */
  #timeline = new Timeline(load("draft") ?? { now: blank("classic", 9) });
  #showing = new Latest();

  constructor() {
    field("editor-kind").addEventListener("change", () => {
      const [kind, { size, givens }] = [field("editor-kind").value, this.puzzle];
      const fitting = offerSizes(element("editor-size"), SIZES[kind], size);
      this.#change(blank(kind, fitting, fitting === size ? givens : undefined));
    });
    field("editor-size").addEventListener("change", () => {
      this.#change(blank(this.#timeline.now.kind, Number(field("editor-size").value)));
    });
    field("editor-complete").addEventListener("change", () => {
      this.#change(withAllMarked(this.#timeline.now, field("editor-complete").checked));
    });
    onClick("editor-clear", () => this.#change(blank(this.#timeline.now.kind, this.puzzle.size)));
    for (const button of element("editor-sides").querySelectorAll("button")) {
      button.addEventListener("click", () => this.side(button.dataset.side ?? ""));
    }
  }

  get puzzle() {
    return this.#timeline.now.puzzle;
  }

  /** @param {Puzzle} [puzzle] By default, the last draft. */
  open(puzzle) {
    if (puzzle) this.#timeline.push({ kind: kindOf(puzzle), puzzle });
    element("title").textContent = word("your-puzzle");
    element("rules").textContent = "";
    return this.#show();
  }

  leave() {
    this.#showing.cancel();
    element("borders").replaceChildren();
    delete element("borders").dataset.for;
  }

  /** @param {number} digit */
  digit(digit) {
    this.#change(withGiven(this.#timeline.now, board.selected, digit));
  }

  erase() {
    this.digit(0);
  }

  /** Changes the mark on one side of the chosen cell. @param {string} arrow */
  side(arrow) {
    const other = neighbour(board.selected, arrow, this.puzzle.size);
    if (other !== undefined) this.#change(withNextMark(this.#timeline.now, [board.selected, other]));
  }

  undo() {
    this.#timeline.undo();
    this.#show().catch(report);
  }

  redo() {
    this.#timeline.redo();
    this.#show().catch(report);
  }

  /** @param {Draft} draft */
  #change(draft) {
    this.#timeline.push(draft);
    this.#show().catch(report);
  }

  async #show() {
    const [signal, { now, past, future }] = [this.#showing.start(), this.#timeline];
    save("draft", this.#timeline);
    this.#showControls(now);
    enable("undo", past.length > 0);
    enable("redo", future.length > 0);
    const drawing = await draw(now.puzzle);
    signal.throwIfAborted();
    board.show(now.puzzle, drawing);
    this.#showBorders(now);
    board.announce();
    setTimeout(() => showStatus(now.puzzle, signal).catch(report), PAUSE_MS);
  }

  /** @param {Draft} draft */
  #showControls(draft) {
    const [{ kind, puzzle }, hasMarks] = [draft, choices(draft).length > 0];
    offerKinds(element("editor-kind"), [...new Set([...CLICKABLE, kind])]);
    field("editor-kind").value = kind;
    const sizes = [...new Set([...SIZES[kind], puzzle.size])].toSorted((a, b) => a - b);
    offerSizes(element("editor-size"), sizes, puzzle.size);
    element("editor-how").textContent = word(hasMarks ? "how-marks" : "how-givens");
    element("editor-sides").hidden = !hasMarks;
    element("editor-complete-row").hidden = !(kind in COMPLETE_MARKS);
    field("editor-complete").checked = puzzle.constraints?.some(({ type }) => type === "all-marked") ?? false;
  }

  /** @param {Draft} draft */
  #showBorders(draft) {
    const [{ size }, layer] = [draft.puzzle, element("borders")];
    // Spots that are replaced under the pointer would lose a click.
    if (layer.dataset.for === `${draft.kind} ${size}`) return;
    layer.dataset.for = `${draft.kind} ${size}`;
    const spots = range(choices(draft).length ? size * size : 0).flatMap((cell) =>
      ["ArrowRight", "ArrowDown"].flatMap((arrow) => {
        const other = neighbour(cell, arrow, size);
        if (other === undefined) return [];
        const [spot, to] = [create("span", { "data-between": `${cell} ${other}` }), placeOf(other, size)];
        [spot.style.top, spot.style.left] = placeOf(cell, size).map(
          (line, axis) => `${((line + to[axis] + 1) * 50) / size}%`,
        );
        spot.addEventListener("click", () => this.#change(withNextMark(this.#timeline.now, [cell, other])));
        return spot;
      }),
    );
    layer.replaceChildren(...spots);
  }
}

/** @param {Puzzle} puzzle @param {AbortSignal} signal */
async function showStatus(puzzle, signal) {
  const status = (await check(puzzle, {}, callOptions(signal)))?.status ?? "";
  // Where a bare border is a clue, a mark that is yet to be entered is a false clue.
  const mayBeUnfinished = status === "no-solution" && field("editor-complete").checked;
  const verdict = word(FAULTS.includes(status) ? status : "one-solution");
  const text = mayBeUnfinished ? word("unfinished", { verdict }) : verdict;
  if (element("editor-status").textContent !== text) element("editor-status").textContent = text;
  element("editor-status").classList.toggle("fault", status === "no-solution" && !mayBeUnfinished);
}
