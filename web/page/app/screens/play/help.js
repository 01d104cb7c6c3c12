// The buttons that ask for help, and the answer that is open.
import { cellIndex } from "../../cells.js";
import { button, iconButton } from "../../components/controls.js";
import { Slides } from "../../components/slides.js";
import { Latest, box, create, describe } from "../../dom.js";
import { wordingFor } from "../../state/settings.js";
import { word } from "../../words.js";
import { answerTo } from "./answers.js";
/** @import { Hint } from "../../../whydoku.js" */
/** @import { Board } from "../../components/board.js" */
/** @import { Game } from "../../state/game.js" */
/** @import { Answer, Bookmark } from "./answers.js" */

/** A quicker answer comes with no word about waiting. */
const PATIENCE_MS = 250;
const ONCE = { class: "primary", "data-once": "" };

export class Help {
  slides = new Slides();
  /** Called when it opens, closes or turns a slide. @type {(() => void) | undefined} */
  onChange;
  /** @type {Answer | undefined} */
  #answer;
  #game;
  #board;
  #work;
  #hint = button("hint", () => this.nextRung(), ONCE);
  #more = button("more", () => this.nextRung(), ONCE);
  #apply = button("apply", () => this.#follow(), ONCE);
  #checkMarks = button("check-marks", () => this.ask({ ask: "check", withMarks: true }), ONCE);
  #myGrid = iconButton("my-grid", () => this.showGrid(this.showsPicture), {
    class: "pictured grid-switch",
    "aria-pressed": "false",
  });
  #onFollow;
  #asks = box(
    "asks",
    this.#hint,
    button("check", () => this.ask({ ask: "check" })),
    button("why", () => this.ask({ ask: "why", cell: this.#board.selection.cursor })),
    button("solve", () => this.ask({ ask: "solve" })),
  );
  element = create(
    "section",
    { class: "help card", "aria-label": word("help") },
    this.#asks,
    this.slides.element,
  );

  /** @param {Game} game @param {Board} board @param {(hint: Hint) => void} follow @param {AbortSignal} signal */
  constructor(game, board, follow, signal) {
    this.#game = game;
    this.#board = board;
    this.#onFollow = follow;
    this.#work = new Latest(signal);
    this.slides.tools.append(
      this.#myGrid,
      iconButton("close", () => this.#leave(), { class: "icon-only" }),
    );
    this.slides.actions.append(this.#more, this.#apply, this.#checkMarks);
    this.slides.element.hidden = true;
    this.slides.onTurn = () => {
      const slide = this.slides.index;
      if (this.#answer && game.bookmark?.slide !== slide)
        game.update(() => game.bookmark && (game.bookmark.slide = slide));
      this.#myGrid.hidden = !this.slides.current?.picture;
      this.onChange?.();
    };
  }

  get isOpen() {
    return !this.slides.element.hidden;
  }

  /** On a phone, the picture and the grid take turns in one place. */
  get showsPicture() {
    return this.isOpen && Boolean(this.slides.current?.picture) && this.#myGrid.ariaPressed !== "true";
  }

  /** @param {boolean} isShown */
  showGrid(isShown) {
    this.#myGrid.ariaPressed = String(isShown);
    this.onChange?.();
  }

  nextRung() {
    const open = this.#game.bookmark;
    const isSpent =
      open?.ask === "hint" &&
      open.depth === 4 &&
      JSON.stringify(open.from) !== JSON.stringify(this.#game.attempt);
    if (open?.ask !== "hint" || isSpent) return this.ask({ ask: "hint", depth: 1 });
    // A mistake is named on the first rung, so all that is left is the reason.
    const depth = this.#answer?.mood === "mistake" ? 4 : Math.min(open.depth + 1, 4);
    return this.ask({ ask: "hint", depth, from: open.from });
  }

  /** @param {Bookmark} question */
  async ask(question) {
    const [game, signal] = [this.#game, this.#work.start()];
    const asked = { slide: 0, ...question, from: question.from ?? game.attempt };
    const waiting = setTimeout(() => signal.aborted || this.#show(undefined), PATIENCE_MS);
    const options = { ...wordingFor(game.puzzle), symbols: game.drawing.symbols, signal };
    /** @type {Answer} */
    const answer = await answerTo(asked, game, options).catch((error) => ({
      slides: [{ title: word("no-answer"), lines: [describe(error)] }],
    }));
    clearTimeout(waiting);
    if (signal.aborted) return;
    game.update(() => {
      game.bookmark = asked;
      const { kind, depth, technique } = answer.hint ?? {};
      if (kind)
        game.noteStall(
          asked.from,
          kind === "mistake" ? { isMistake: true } : { depth, ...(technique && { technique }) },
        );
    });
    this.#show(answer, question.slide);
  }

  /** Whether the open answer still holds, so that the player may work along with it. */
  get stillHolds() {
    const [{ bookmark, written, isFull }, { hint } = {}] = [this.#game, this.#answer];
    if (!this.#answer || !bookmark?.from?.entries || isFull) return false;
    if (bookmark.ask === "solve") return true;
    if (bookmark.ask === "check" || this.#answer.mood) return false;
    const expected = [...bookmark.from.entries];
    const placements = (hint?.steps ?? []).flatMap((step) => step.placements);
    const made = placements.filter(({ cell, digit }) => written.entries[this.#at(cell)] === digit);
    for (const { cell, digit } of made) expected[this.#at(cell)] = digit;
    return String(expected) === String(written.entries) && (!made.length || made.length < placements.length);
  }

  /** Takes the answer off the page, but leaves the game's bookmark. */
  hide() {
    const hadFocus = this.slides.element.contains(document.activeElement);
    this.#work.cancel();
    this.#answer = undefined;
    this.slides.element.hidden = true;
    this.#board.point({});
    this.showGrid(false);
    if (hadFocus) this.#hint.focus({ preventScroll: true });
  }

  #leave() {
    this.hide();
    this.#game.update(() => (this.#game.bookmark = undefined));
  }

  #follow() {
    const hint = this.#answer?.hint;
    this.#leave();
    if (hint) this.#onFollow(hint);
  }

  /** @param {Answer | undefined} answer None while it is awaited. */
  #show(answer, slide = 0) {
    const {
      slides = [{ title: word("thinking"), lines: [] }],
      hint,
      mood = "",
      look,
      hasUncheckedMarks,
    } = answer ?? {};
    const focused = document.activeElement;
    const wrong = hint?.mistakes.map(({ cell }) => this.#at(cell));
    this.#answer = answer;
    this.slides.element.hidden = false;
    this.slides.element.dataset.mood = mood;
    this.#more.hidden = !hint?.kind || hint.depth === 4;
    this.#apply.hidden = !hint?.kind || hint.depth < 4;
    this.#apply.textContent = word(mood === "mistake" ? "mend" : "apply");
    this.#checkMarks.hidden = !hasUncheckedMarks;
    this.#board.point({ look, wrong });
    // The grid itself shows where to look, and can be written on.
    this.#myGrid.ariaPressed = String(hint?.kind === "step" && hint.depth < 3 && Boolean(look));
    this.slides.show(slides, slide);
    // The focus goes to the words and never to "Write it in", which a second Enter would press.
    if (focused && this.element.contains(focused) && !focused.checkVisibility()) this.slides.focus();
    if (wrong?.length) this.#board.reveal(wrong[0]);
  }

  /** @param {string} cell */
  #at(cell) {
    return cellIndex(cell, this.#board.size);
  }
}
