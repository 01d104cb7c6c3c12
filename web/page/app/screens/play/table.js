// The board, the keypad and the help of one game, and the moves that they make.
import { Board, candidateKey } from "../../components/board.js";
import { Keypad } from "../../components/keypad.js";
import { listenToKeys } from "../../components/keys.js";
import { enable, report } from "../../dom.js";
import { titleOf } from "../../kinds.js";
import { settings } from "../../state/settings.js";
import { visibleMarks } from "../../state/sheet.js";
import { gameKey } from "../../state/shelf.js";
import { onChangeElsewhere } from "../../state/storage.js";
import { Clock } from "./clock.js";
import { Help } from "./help.js";
import { Tools } from "./tools.js";
/** @import { Game } from "../../state/game.js" */
/** @import { Written } from "../../state/sheet.js" */

/** A player who takes this long over one digit was stuck. */
const STUCK_SECONDS = 90;

export class Table {
  /** @type {(() => void) | undefined} */
  onRefresh;
  #highlighted = 0;

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    const { sheet } = (this.game = game);
    const board = (this.board = new Board(titleOf(game.puzzle)));
    const actions = {
      digit: (/** @type {number} */ digit, isShifted = false) => this.#digit(digit, isShifted),
      erase: () =>
        this.write((now) =>
          sheet[this.tools.mode === "colour" ? "uncoloured" : "erased"](now, board.selection.cells),
        ),
      undo: () => this.#move(() => game.timeline.undo()),
      redo: () => this.#move(() => game.timeline.redo()),
      paint: () => this.#colour(board.selection.cells.map(String)),
      space: () => this.tools.toggle("pencil"),
      hint: () => void this.help.nextRung().catch(report),
      modeChanged: () => this.refresh(),
    };
    this.keypad = new Keypad(board, actions.digit);
    /** @type {Tools} */
    this.tools = new Tools(board, actions);
    this.clock = new Clock(game, signal);
    /** @type {Help} */
    this.help = new Help(
      game,
      board,
      (hint) => this.write((now) => sheet.following(now, hint, settings.tidyMarks)),
      signal,
    );
    board.show(game.puzzle, game.drawing);
    listenToKeys(board, actions, signal);
    onChangeElsewhere(gameKey(game.address), () => this.#catchUp(), signal);
  }

  /** @param {(now: Written) => Written} change */
  write(change) {
    this.#move(() => this.game.timeline.push(change(this.game.written)));
  }

  restart() {
    if (this.game.isFull) this.game.update(() => this.game.forgetRecord());
    this.write(() => this.game.sheet.blank());
  }

  refresh() {
    const [{ written, timeline }, { mode }] = [this.game, this.tools];
    this.board.write({ ...written, marks: visibleMarks(written) });
    this.board.highlight(this.#highlighted);
    this.board.onCandidate =
      mode === "colour" ? (cell, digit) => this.#colour([candidateKey(cell, digit)]) : undefined;
    this.keypad.element.dataset.mode = mode;
    this.keypad.refresh(mode === "highlight" ? this.#highlighted : undefined);
    enable(this.tools.undo, timeline.past.length > 0);
    enable(this.tools.redo, timeline.future.length > 0);
    this.onRefresh?.();
  }

  /** @param {number} digit @param {boolean} isShifted */
  #digit(digit, isShifted) {
    const [{ sheet }, { cells }, { mode }] = [this.game, this.board.selection, this.tools];
    if (mode === "highlight") {
      this.#highlighted = this.#highlighted === digit ? 0 : digit;
      return this.refresh();
    }
    if (mode === "colour") {
      const marks = visibleMarks(this.game.written);
      return this.#colour(
        cells.filter((cell) => marks[cell].includes(digit)).map((cell) => candidateKey(cell, digit)),
      );
    }
    if ((mode === "pencil") !== isShifted) return this.write((now) => sheet.pencilled(now, cells, digit));
    // A child who taps a colour again means the same colour, however slowly they tap.
    const takesOut = (/** @type {Written} */ now) => !settings.children && sheet.holds(now, cells, digit);
    this.write((now) => sheet.entered(now, cells, takesOut(now) ? 0 : digit, settings.tidyMarks));
  }

  /** @param {string[]} keys */
  #colour(keys) {
    this.write((now) => this.game.sheet.coloured(now, keys, this.tools.colour));
  }

  /** @param {() => void} move */
  #move(move) {
    const { game, board, help } = this;
    game.catchUp();
    const [before, from] = [game.written, game.attempt];
    let changed = -1;
    game.update(() => {
      this.clock.bank();
      move();
      changed = game.written.entries.findIndex((digit, cell) => digit !== before.entries[cell]);
      if (game.written.entries[changed]) this.#noteDigit(from);
      if (game.written !== before && !help.stillHolds) game.bookmark = undefined;
    });
    if (game.written === before) return;
    if (game.bookmark) help.showGrid(true);
    else help.hide();
    this.refresh();
    if (changed >= 0 && !board.selection.cells.includes(changed)) board.selection.set([changed]);
    board.announce();
    if (game.isFull) help.ask({ ask: "check" }).catch(report);
  }

  /** @param {import("../../../whydoku.js").Attempt} from */
  #noteDigit(from) {
    const { seconds } = this.game;
    const pause = Math.round(seconds.played - seconds.atLastDigit);
    if (pause >= STUCK_SECONDS) this.game.noteStall(from, { pause });
    seconds.atLastDigit = seconds.played;
  }

  /** Nothing is saved here, or two tabs would answer each other for ever. */
  #catchUp() {
    const before = JSON.stringify(this.game.written);
    this.game.catchUp();
    if (JSON.stringify(this.game.written) !== before && !this.help.stillHolds) this.help.hide();
    this.refresh();
  }
}
