// The time spent on a game. It runs only while the page is in view and the grid is unfinished.
import { create } from "../../dom.js";
import { settings } from "../../state/settings.js";
import { word } from "../../words.js";
/** @import { Game } from "../../state/game.js" */

/** `4:05` or `1:04:05`. @param {number} seconds */
export function asClock(seconds) {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...later] = hours ? [hours, ...rest] : rest;
  return [first, ...later.map((part) => String(part).padStart(2, "0"))].join(":");
}

export class Clock {
  element = create("span", { class: "clock", role: "timer", "aria-label": word("time") });
  #game;
  /** When the time that is not yet in the game began; none while the page is hidden. */
  #since = document.hidden ? undefined : Date.now();

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    this.element.hidden = !settings.timer;
    const save = () => game.update(() => this.bank());
    const show = () => (this.element.textContent = asClock(game.seconds.played + this.#unbanked));
    const ticking = setInterval(show, 500);
    document.addEventListener("visibilitychange", save, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      save();
    });
    show();
  }

  /** Adds the time so far to the game. Call it inside `Game.update`. */
  bank() {
    this.#game.seconds.played += this.#unbanked;
    this.#since = document.hidden ? undefined : Date.now();
  }

  get #unbanked() {
    return this.#since === undefined || this.#game.isFull ? 0 : Math.max(Date.now() - this.#since, 0) / 1000;
  }
}
