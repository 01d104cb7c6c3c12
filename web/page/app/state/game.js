// One puzzle in play, as it is saved. Every change starts from what is in storage, so tabs agree.
import { Sheet } from "./sheet.js";
import { gameKey, loadGame, saveGame } from "./shelf.js";
import { loadText } from "./storage.js";
import { Timeline } from "./timeline.js";
/** @import { Attempt, Puzzle } from "../../whydoku.js" */
/** @import { Drawing } from "../components/board.js" */
/** @import { Bookmark } from "../screens/play/answers.js" */
/** @import { Written } from "./sheet.js" */

/**
 * @typedef {object} Stall A place where the player stuck.
 * @property {Attempt} at
 * @property {number} [pause] Seconds before the next digit.
 * @property {number} [depth] The deepest rung of a hint taken there.
 * @property {string} [technique] What the hint named.
 * @property {boolean} [isMistake]
 */

const MOST_STALLS = 100;

export class Game {
  /** The help that is open, kept for a reload. @type {Bookmark | undefined} */
  bookmark;
  /** @type {Stall[]} */
  stalls = [];
  /** Of play, in all and at the last new digit. */
  seconds = { played: 0, atLastDigit: 0 };
  /** @type {string | null} */
  #text = null;

  /** @param {Puzzle} puzzle @param {string} address @param {Drawing} drawing */
  constructor(puzzle, address, drawing) {
    this.puzzle = puzzle;
    this.address = address;
    this.drawing = drawing;
    this.sheet = new Sheet(puzzle, drawing);
    /** @type {Timeline<Written>} */
    this.timeline = new Timeline({ now: this.sheet.blank() });
    this.catchUp();
  }

  get written() {
    return this.timeline.now;
  }

  /** What the engine is told. @returns {Required<Attempt>} */
  get attempt() {
    const { entries, marks, partial_marks } = this.written;
    return { entries, marks, partial_marks };
  }

  get isBegun() {
    return JSON.stringify(this.written) !== JSON.stringify(this.sheet.blank());
  }

  get isFull() {
    return this.sheet.isFull(this.written);
  }

  /** Takes in what another tab has saved. */
  catchUp() {
    const text = loadText(gameKey(this.address));
    const saved = text !== this.#text && loadGame(this.address);
    this.#text = text;
    if (saved) this.restore(saved);
  }

  /** @param {any} saved From storage or a file, so it may be older or damaged. */
  restore({ timeline, bookmark, stalls, seconds }) {
    const listed = (/** @type {any} */ list) => (Array.isArray(list) ? list : []);
    const [past, future] = [timeline?.past, timeline?.future].map((states) =>
      listed(states).map((state) => this.sheet.restored(state)),
    );
    this.timeline = new Timeline({ now: this.sheet.restored(timeline?.now), past, future });
    this.bookmark = bookmark;
    this.stalls = listed(stalls).filter((stall) => Array.isArray(stall?.at?.entries));
    this.seconds = { played: Number(seconds?.played) || 0, atLastDigit: Number(seconds?.atLastDigit) || 0 };
  }

  /** Makes a change and saves it. @param {() => void} change */
  update(change) {
    this.catchUp();
    change();
    saveGame(this.address, this);
    this.#text = loadText(gameKey(this.address));
  }

  /** Adds to what is known of the stall at a position. @param {Attempt} at @param {Omit<Stall, "at">} news */
  noteStall(at, news) {
    const known = this.stalls.find((stall) => String(stall.at.entries) === String(at.entries));
    if (known) Object.assign(known, news, { depth: Math.max(known.depth ?? 0, news.depth ?? 0) });
    else if (this.stalls.length < MOST_STALLS)
      this.stalls.push({ at: at.partial_marks ? { entries: at.entries } : at, ...news });
  }

  /** For a second go at a finished puzzle. */
  forgetRecord() {
    [this.stalls, this.seconds] = [[], { played: 0, atLastDigit: 0 }];
  }

  toJSON() {
    const { timeline, bookmark, stalls, seconds, isBegun } = this;
    return { timeline, bookmark, stalls, seconds, isBegun };
  }
}
