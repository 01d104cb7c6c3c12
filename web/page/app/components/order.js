// The fields that order new puzzles: kind, size and level.
import { puzzleAt } from "../address.js";
import { box } from "../dom.js";
import { SIZES, kindOf, sizeChoices } from "../kinds.js";
import { settings } from "../state/settings.js";
import { savedAddresses } from "../state/shelf.js";
import { labelled, offer, select, worded } from "./controls.js";
/** @import { Level, Puzzle } from "../../whydoku.js" */

const LEVELS = ["any", "starter", "easy", "mild", "difficult", "fiendish", "extreme"];

/** The puzzle that was played last, if any. */
export async function lastPuzzle() {
  return (await puzzleAt(savedAddresses()[0] ?? "").catch(() => undefined))?.puzzle;
}

export class Order {
  #size = select([]);
  #level = select(worded(LEVELS, "level-"), settings.children ? "starter" : "any");

  /** @param {Puzzle} [like] More of the same is offered. */
  constructor(like) {
    const offerSizes = (/** @type {number} */ near) => {
      const sizes = SIZES[this.kind.value];
      offer(this.#size, sizeChoices(sizes), String(sizes.findLast((size) => size <= near)));
    };
    const kinds = worded(Object.keys(SIZES), "kind-");
    /** @type {HTMLSelectElement} */
    this.kind = select(kinds, like && kindOf(like), () => offerSizes(Number(this.#size.value)));
    offerSizes(like?.size ?? (settings.children ? 4 : 9));
    this.element = box(
      "fields",
      labelled("kind", this.kind),
      labelled("size", this.#size),
      labelled("level", this.#level),
    );
  }

  get request() {
    const level = /** @type {Level | undefined} */ (
      this.#level.value === "any" ? undefined : this.#level.value
    );
    return { kind: this.kind.value, size: Number(this.#size.value), level };
  }
}
