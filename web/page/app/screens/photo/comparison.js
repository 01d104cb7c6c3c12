// A photo beside the grid that was read from it. One tap corrects or confirms each doubtful cell.
import { grade } from "../../../whydoku.js";
import { placeOf } from "../../cells.js";
import { Board, draw } from "../../components/board.js";
import { button, iconButton, tick } from "../../components/controls.js";
import { Keypad } from "../../components/keypad.js";
import { listenToKeys } from "../../components/keys.js";
import { Latest, box, capitalised, create, report } from "../../dom.js";
import { FAULTS } from "../../kinds.js";
import { play } from "../../opening.js";
import { go } from "../../router.js";
import { callOptions } from "../../state/settings.js";
import { word } from "../../words.js";
import { PhotoView } from "./photo.js";
/** @import { Reading } from "../../../whydoku.js" */
/** @import { Drawing } from "../../components/board.js" */
/** @import { Role, Transcript } from "./transcript.js" */

/** @typedef {{reading: Reading, canvas: HTMLCanvasElement, transcript: Transcript}} Sitting */

/** @type {Role[]} */
const ROLES = ["given", "entry", "marks"];

export class Comparison {
  #board = new Board(word("photo-read"));
  #keypad = new Keypad(this.#board, (digit) => this.#write(digit));
  #question = create("p", { role: "status" });
  #verdict = create("p", { role: "status" });
  #roles = ROLES.map((role) => button(`photo-${role}`, () => this.#cast(role)));
  #confirm = button("photo-confirm", () => this.#settle(), { class: "primary", "data-once": "" });
  /** @type {Drawing | undefined} */
  #drawing;
  #graded = "";
  #transcript;
  #view;
  #play;
  #grading;

  /** @param {Sitting} sitting @param {AbortSignal} signal */
  constructor({ reading, canvas, transcript }, signal) {
    const board = this.#board;
    this.#transcript = transcript;
    const erase = () => this.#write(0);
    this.#grading = new Latest(signal);
    this.#view = new PhotoView(canvas, reading.puzzle.size, (cell) => board.selection.set([cell]));
    this.#play = button("photo-play", () =>
      play({ puzzle: transcript.puzzle, attempt: transcript.attempt }, { signal }),
    );
    const complete = tick(
      "complete-marks",
      transcript.hasAllMarks,
      (isOn) => (transcript.hasAllMarks = isOn),
    );
    complete.hidden = reading.marks.every((digits) => !digits.length);
    const warnings = reading.warnings.map((text) => create("p", { class: "fault" }, `${capitalised(text)}.`));
    const addRules = button("photo-add-rules", () => go("#enter", { handed: transcript.puzzle }));
    this.element = box(
      "comparison",
      box("heading", create("h1", {}, word("photo-check")), this.#verdict),
      box("warnings", ...warnings, reading.unread_rules.length > 0 && addRules),
      this.#view.element,
      box("close-up", this.#view.lens, this.#question),
      box("reading", board.element),
      box(
        "corrections",
        this.#keypad.element,
        box("row modes", ...this.#roles, iconButton("erase", erase, { class: "icon-only", "data-once": "" })),
      ),
      box(
        "ending",
        box("row", this.#confirm, this.#play),
        complete,
        button("photo-again", () => go("#photo")),
      ),
    );
    board.onSelect = () => this.#follow();
    listenToKeys(board, { digit: (digit) => this.#write(digit), erase, space: () => this.#settle() }, signal);
  }

  async start() {
    this.#drawing = await draw(this.#transcript.puzzle, { symbols: "digits" });
    this.#refresh(true);
    return this.element;
  }

  get #cell() {
    return this.#board.selection.cursor;
  }

  /** @param {number} digit */
  #write(digit) {
    const { doubts } = this.#transcript;
    const before = doubts.size;
    this.#transcript.write(this.#cell, digit);
    this.#refresh(doubts.size < before);
  }

  /** @param {Role} role */
  #cast(role) {
    this.#transcript.cast(this.#cell, role);
    this.#refresh(false);
  }

  /** Accepts the chosen cell as it stands, if it is in doubt, and goes to the next. */
  #settle() {
    this.#transcript.doubts.delete(this.#cell);
    const hadFocus = this.#confirm === document.activeElement;
    this.#refresh(true);
    if (hadFocus && this.#confirm.hidden) this.#play.focus();
  }

  /** @param {boolean} movesOn To the first cell that is still in doubt. */
  #refresh(movesOn) {
    const [{ puzzle, attempt, doubts }, board] = [this.#transcript, this.#board];
    if (this.#drawing) board.show(puzzle, this.#drawing);
    board.write(attempt);
    board.point({ doubted: [...doubts.keys()] });
    const [next = this.#cell] = movesOn ? doubts.keys() : [];
    const hadFocus = board.element.contains(document.activeElement);
    board.selection.set([next]);
    if (hadFocus) board.focus();
    this.#keypad.refresh();
    this.#confirm.hidden = !doubts.size;
    this.#play.classList.toggle("primary", !doubts.size);
    if (this.#graded !== puzzle.givens) this.#judge().catch(report);
  }

  #follow() {
    const [{ doubts }, cell] = [this.#transcript, this.#cell];
    const [row, column] = placeOf(cell, this.#board.size).map((line) => line + 1);
    const reason = doubts.get(cell);
    const lines = reason
      ? [
          word("titled", { title: word("place", { row, column }), name: reason }),
          word("photo-left", { count: doubts.size }),
        ]
      : [word(doubts.size ? "photo-left" : "photo-compare", { count: doubts.size })];
    this.#question.replaceChildren(...lines.map((line) => create("span", {}, line)));
    const isUnread = reason && this.#transcript.roleOf(cell) === "entry" && !this.#transcript.digits[cell];
    this.#confirm.textContent = word(isUnread ? "photo-leave" : reason ? "photo-confirm" : "photo-next");
    this.#confirm.classList.toggle("primary", !isUnread);
    this.#view.point(cell);
    const role = this.#transcript.roleOf(cell);
    this.#roles.forEach((control, index) => (control.ariaPressed = String(ROLES[index] === role)));
    this.#keypad.element.dataset.mode = role === "marks" ? "pencil" : "write";
  }

  async #judge() {
    const { puzzle } = this.#transcript;
    this.#graded = puzzle.givens;
    const { status } = await grade(puzzle, callOptions(this.#grading.start()));
    const isFaulty = FAULTS.includes(status);
    this.#verdict.className = isFaulty ? "verdict fault" : "verdict";
    this.#verdict.textContent = word(isFaulty ? `photo-${status}` : "photo-solved");
  }
}
