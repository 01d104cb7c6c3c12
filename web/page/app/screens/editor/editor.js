// The editor's board and controls, kept in step with the draft.
import { check } from "../../../whydoku.js";
import { neighbour } from "../../cells.js";
import { Board } from "../../components/board.js";
import { button, iconButton, labelled, offer, select, tick, worded } from "../../components/controls.js";
import { Keypad } from "../../components/keypad.js";
import { listenToKeys } from "../../components/keys.js";
import { severalButton } from "../../components/selection.js";
import { Latest, box, capitalised, create, describe, enable } from "../../dom.js";
import { FAULTS, sizeChoices } from "../../kinds.js";
import { callOptions } from "../../state/settings.js";
import { load, save } from "../../state/storage.js";
import { word } from "../../words.js";
import { BORDER_TOOLS, GROUP_TOOLS, SWITCHES } from "./clues.js";
import * as drafts from "./draft.js";
import { Drafting } from "./drafting.js";
import { borderSpots, regionTints } from "./overlay.js";
/** @import { Drawing } from "../../components/board.js" */

const SIZES = [4, 5, 6, 7, 8, 9, 12, 16];
const SIDES = { left: "ArrowLeft", top: "ArrowUp", bottom: "ArrowDown", "right-side": "ArrowRight" };
/** The solutions are counted once the clicks pause for this long. */
const PAUSE_MS = 200;

const toolChoices = () => [
  ...worded(["givens"], "tool-"),
  ...worded(Object.keys(BORDER_TOOLS), "kind-"),
  ...worded([...Object.keys(GROUP_TOOLS), "region"], "tool-"),
];

export class Editor {
  board = new Board(word("your-puzzle"));
  keypad = new Keypad(this.board, (digit) => this.#given(digit));
  status = create("p", { class: "status", role: "status" });
  how = create("p");
  tool = select(toolChoices(), load("tool") ?? "givens", () => this.#takeUpTool());
  size = select([], "", (size) => this.change(() => drafts.blank(Number(size))));
  #number = create("input", { type: "number", min: "0", step: "1", inputmode: "numeric" });
  #numberField = labelled("number-sum", this.#number);
  adder = create(
    "form",
    { class: "adder" },
    this.#numberField,
    create("button", { class: "primary", "data-name": "add", "data-once": "" }, word("add")),
  );
  sides = create(
    "div",
    { class: "row sides", role: "group", "aria-label": word("sides") },
    ...Object.entries(SIDES).map(([id, arrow]) => button(id, () => this.#side(arrow))),
  );
  #undo = iconButton("undo", () => this.drafting.travel("undo"));
  #redo = iconButton("redo", () => this.drafting.travel("redo"));
  tools = box(
    "tools",
    severalButton(this.board),
    iconButton("erase", () => this.#erase()),
    this.#undo,
    this.#redo,
  );
  #boxes = tick("rule-boxes", true, (isOn) => this.change((draft) => drafts.withBoxes(draft, isOn)));
  #rules = Object.entries(SWITCHES).map(([id, rule]) => ({
    rule,
    field: tick(id, false, (isOn) => this.change((draft) => drafts.withRule(draft, rule, isOn))),
  }));
  rules = [this.#boxes, ...this.#rules.map(({ field }) => field)];
  #counting;
  /** What the overlay was built for. Spots that are replaced under the pointer would lose a click. */
  #overlaid = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#counting = new Latest(signal);
    /** @type {Drafting} */
    this.drafting = new Drafting((drawing) => this.#show(drawing), signal);
    this.adder.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add();
    });
    const actions = {
      digit: (/** @type {number} */ digit) => this.#given(digit),
      erase: () => this.#erase(),
      undo: () => this.#undo.click(),
      redo: () => this.#redo.click(),
      side: (/** @type {string} */ arrow) => this.#side(arrow),
      space: () =>
        this.#numberField.checkVisibility() ? this.#number.select() : this.adder.hidden || this.#add(),
    };
    listenToKeys(this.board, actions, signal);
    this.#takeUpTool();
  }

  get draft() {
    return this.drafting.timeline.now;
  }

  /** A refusal is shown where the verdict is. @param {(draft: drafts.Draft) => drafts.Draft} change */
  change(change) {
    return this.drafting.change(change).then(
      () => true,
      (error) => {
        this.#counting.cancel();
        this.#showControls();
        // The engine names the clue by its place in the JSON, which the setter never sees.
        this.#say(
          capitalised(
            describe(error).replaceAll(/^constraints\[\d+\][:：] ?| at line \d+ column \d+$/gi, ""),
          ),
          true,
        );
        return false;
      },
    );
  }

  /** @param {number} digit */
  #given(digit) {
    const { cells } = this.board.selection;
    this.change((draft) => drafts.withGiven(draft, cells, digit));
  }

  async #add() {
    const [{ selection }, tool] = [this.board, this.tool.value];
    const [{ cells }, number] = [selection, this.#number.value ? this.#number.valueAsNumber : undefined];
    const isAdded = await this.change((draft) =>
      tool === "region" ? drafts.withRegion(draft, cells) : drafts.withClue(draft, tool, cells, number),
    );
    if (!isAdded || selection.cells !== cells) return;
    selection.set(selection.isAdding ? [] : [selection.cursor]);
    this.board.focus();
  }

  /** The tool's own clues go first, and then the givens. */
  #erase() {
    const [{ cells }, tool] = [this.board.selection, this.tool.value];
    this.change((draft) => {
      const less =
        tool === "region" ? drafts.withoutRegions(draft, cells) : drafts.withoutClues(draft, tool, cells);
      return JSON.stringify(less) === JSON.stringify(draft) ? drafts.withGiven(draft, cells, 0) : less;
    });
  }

  /** Changes the mark on one side of the chosen cell, if the tool makes marks. @param {string} arrow */
  #side(arrow) {
    const { cursor } = this.board.selection;
    const other = neighbour(cursor, arrow, this.board.size);
    if (this.sides.hidden) return false;
    if (other !== undefined) this.#mark([cursor, other]);
    return true;
  }

  /** @param {number[]} pair */
  #mark(pair) {
    const tool = this.tool.value;
    this.board.selection.set(pair.slice(0, 1));
    this.change((draft) => drafts.withNextMark(draft, tool, pair));
  }

  #takeUpTool() {
    const tool = this.tool.value;
    const { number, usual = "", how = "how-group" } = GROUP_TOOLS[tool] ?? {};
    save("tool", tool);
    this.sides.hidden = !(tool in BORDER_TOOLS);
    this.adder.hidden = !this.sides.hidden || tool === "givens";
    this.#numberField.hidden = !number;
    this.#numberField.children[0].textContent = number ? word(number) : "";
    this.#number.value = String(usual);
    this.how.textContent = word(tool === "givens" ? "how-givens" : this.adder.hidden ? "how-marks" : how);
    this.#showOverlay();
  }

  /** @param {Drawing} drawing */
  #show(drawing) {
    this.board.show(this.draft.puzzle, drawing);
    this.keypad.refresh();
    this.#showControls();
    this.#showOverlay();
    this.board.announce();
    this.#say("");
    const signal = this.#counting.start();
    setTimeout(
      () => this.#showVerdict(signal).catch((error) => signal.aborted || this.#say(describe(error), true)),
      PAUSE_MS,
    );
  }

  #showControls() {
    const [{ past, future }, { size, box: shape, regions }] = [this.drafting.timeline, this.draft.puzzle];
    offer(this.size, sizeChoices([...new Set([...SIZES, size])].toSorted((a, b) => a - b)), String(size));
    enable(this.#undo, past.length > 0);
    enable(this.#redo, future.length > 0);
    Object.assign(this.#boxes.control ?? {}, { checked: Boolean(shape) && !regions });
    for (const { rule, field } of this.#rules)
      Object.assign(field.control ?? {}, { checked: drafts.hasRule(this.draft, rule) });
  }

  #showOverlay() {
    const [{ size }, { pieces = [] }] = [this.board, this.draft];
    const wanted = JSON.stringify([size, this.sides.hidden, pieces]);
    if (wanted === this.#overlaid || !size) return;
    this.#overlaid = wanted;
    const spots = this.sides.hidden ? [] : borderSpots(size, (pair) => this.#mark(pair));
    this.board.overlay.replaceChildren(...regionTints(pieces, size), ...spots);
  }

  /** @param {AbortSignal} signal */
  async #showVerdict(signal) {
    signal.throwIfAborted();
    const { puzzle, pieces } = this.draft;
    if (pieces?.length)
      return this.#say(word("editor-regions", { number: pieces.length, count: puzzle.size }));
    const status = (await check(puzzle, {}, callOptions(signal)))?.status ?? "";
    // Where a bare border is a clue, a mark that is yet to be entered is a false clue.
    const mayBeUnfinished = status === "no-solution" && puzzle.constraints?.some(({ marks }) => marks);
    const verdict = word(FAULTS.includes(status) ? status : "one-solution");
    this.#say(
      mayBeUnfinished ? word("unfinished", { verdict }) : verdict,
      status === "no-solution" && !mayBeUnfinished,
    );
  }

  /** @param {string} text */
  #say(text, isFault = false) {
    if (this.status.textContent !== text) this.status.textContent = text;
    this.status.classList.toggle("fault", isFault);
  }
}
