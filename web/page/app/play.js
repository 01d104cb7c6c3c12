// The page while a puzzle is being played.
import { grade } from "../whydoku.js";
import { addressOf } from "./address.js";
import { board, draw } from "./board.js";
import { Latest, announce, element, enable, field, onClick, report } from "./dom.js";
import { Game } from "./game.js";
import { Help } from "./help.js";
import { kindOf } from "./kinds.js";
import { callOptions } from "./settings.js";
import { loadGame } from "./storage.js";
import { word } from "./words.js";
/** @import { Attempt, Puzzle } from "../whydoku.js" */

export const FAULTS = ["no-solution", "multiple-solutions"];

export class Play {
  /** @type {Game | undefined} */
  #game;
  #isPencilling = false;
  #grading = new Latest();
  #help = new Help(
    () => this.game,
    (hint) => this.#change((game) => game.follow(hint)),
  );

  constructor() {
    onClick("pencil", () => this.switchPencil());
    onClick("fill", () => this.#change((game) => game.fillMarks()));
    onClick("restart", () => this.#change((game) => game.restart()));
    onClick("share", copyLink);
    const complete = field("complete-marks");
    complete.addEventListener("change", () => this.#change((game) => game.trustMarks(complete.checked)));
  }

  get game() {
    if (!this.#game) throw new Error(word("no-puzzle"));
    return this.#game;
  }

  /**
   * @param {Puzzle} puzzle @param {Attempt} attempt @param {AbortSignal} signal
   * @param {string} from Its link. A game saved there keeps it, since browsers pack one puzzle differently.
   */
  async open(puzzle, attempt, signal, from = "") {
    const [drawing, address] = await Promise.all([draw(puzzle), loadGame(from) ? from : addressOf(puzzle)]);
    signal.throwIfAborted();
    this.leave();
    const game = (this.#game = new Game(puzzle, address, drawing));
    game.adopt(attempt);
    game.save();
    board.show(puzzle, drawing);
    const kind = word("puzzle-title", { kind: word(`kind-${kindOf(puzzle)}`), size: puzzle.size });
    element("title").textContent = puzzle.id ? word("titled", { title: kind, name: puzzle.id }) : kind;
    element("rules").textContent = drawing.rules;
    this.#refresh();
    // Asked first, the help gets the worker that is already warm.
    if (game.bookmark) this.#help.ask(game.bookmark).catch(report);
    this.#showGrade(puzzle).catch(report);
  }

  leave() {
    this.#help.hide();
    this.#grading.cancel();
    element("grade").textContent = "";
    if (this.#isPencilling) this.switchPencil();
  }

  /** @param {number} digit */
  digit(digit, isShifted = false) {
    const asMark = this.#isPencilling !== isShifted;
    this.#change((game) => (asMark ? game.pencil(board.selected, digit) : game.enter(board.selected, digit)));
  }

  erase() {
    this.#change((game) => game.erase(board.selected));
  }

  undo() {
    this.#change((game) => game.timeline.undo());
  }

  redo() {
    this.#change((game) => game.timeline.redo());
  }

  hint() {
    this.#help.nextRung().catch(report);
  }

  switchPencil() {
    this.#isPencilling = !this.#isPencilling;
    element("pencil").ariaPressed = String(this.#isPencilling);
    document.body.classList.toggle("pencilling", this.#isPencilling);
    announce(this.#isPencilling ? word("pencil-on") : word("pencil-off"));
  }

  /** @param {(game: Game) => void} change */
  #change(change) {
    const [game, before] = [this.game, this.game.written];
    change(game);
    if (game.written === before) return;
    this.#help.close();
    this.#refresh();
    const changed = game.written.entries.findIndex((digit, cell) => digit !== before.entries[cell]);
    if (changed >= 0) board.select(changed);
    board.announce();
    if (game.isFull) this.#help.ask({ ask: "check" }).catch(report);
  }

  #refresh() {
    const { written, timeline } = this.game;
    board.write({ entries: written.entries, marks: this.game.visibleMarks() });
    enable("undo", timeline.past.length > 0);
    enable("redo", timeline.future.length > 0);
    field("complete-marks").checked = !written.partial_marks;
  }

  /** @param {Puzzle} puzzle */
  async #showGrade(puzzle) {
    element("grade").textContent = word("grading");
    const { status, text } = await grade(puzzle, callOptions(this.#grading.start()));
    element("grade").textContent = text;
    if (FAULTS.includes(status)) report(word("fault-advice", { fault: word(status), button: word("solve") }));
  }
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    throw new Error(word("copy-refused"));
  }
  element("share").textContent = word("copied");
  announce(word("copied"));
  setTimeout(() => (element("share").textContent = word("share")), 2000);
}
