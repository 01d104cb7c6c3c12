// Drills and the closing puzzle, searched for while the learner is busy, so that nobody waits.
import { Latest } from "../../dom.js";
import { newSeed } from "../../opening.js";
import { settings } from "../../state/settings.js";
import { teacher } from "./teacher.js";
/** @import { Puzzle } from "../../../whydoku.js" */
/** @import { Lesson } from "./teacher.js" */

/**
 * @typedef {{technique: string, puzzle: Puzzle, entries: number[], marks: number[][]}} Drill
 * @typedef {{task: string, hints: {text: string, cells: string[]}[], removes: boolean, shows_marks: boolean}} Brief
 * @typedef {{drill: Drill, brief: Brief}} Task See src/teach/drill/mod.rs.
 */

/** After this long, a drill that needs no search takes the place of the one being searched for. */
const PATIENCE_MS = 200;

class Supply {
  #source;
  #signal;
  /** @type {Promise<Task | undefined> | undefined} */
  #coming;
  /** @type {Promise<Puzzle | null> | undefined} */
  #puzzle;

  /** @param {Lesson} lesson @param {AbortSignal} signal */
  constructor({ source, technique }, signal) {
    this.#source = source;
    this.#signal = signal;
    if (technique) this.#search();
  }

  /** @returns {Promise<Task>} */
  async drill() {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const found = await Promise.race([this.#coming, late]);
    if (!found) return this.#make(true);
    this.#search();
    return found;
  }

  /** @returns {Promise<Puzzle | null>} */
  puzzle() {
    this.#puzzle ??= teacher({ call: "puzzle", source: this.#source, seed: newSeed() }, this.#signal);
    this.#puzzle.catch(() => (this.#puzzle = undefined));
    return this.#puzzle;
  }

  /** The same, never to be given again. */
  async takePuzzle() {
    const puzzle = await this.puzzle();
    this.#puzzle = undefined;
    return puzzle;
  }

  #search() {
    // Its failure shows when the drill that takes its place fails too.
    this.#coming = this.#make(false).catch(() => undefined);
  }

  /** @param {boolean} hurry @returns {Promise<Task>} */
  #make(hurry) {
    return teacher({ call: "drill", source: this.#source, seed: newSeed(), hurry }, this.#signal);
  }
}

const work = new Latest();
/** @type {{name: string, supply: Supply} | undefined} */
let current;

/** It outlives a screen, and is given up for that of another lesson. @param {Lesson} lesson */
export function supplyFor(lesson) {
  const name = `${lesson.key} ${settings.language}`;
  if (current?.name !== name) current = { name, supply: new Supply(lesson, work.start()) };
  return current.supply;
}
