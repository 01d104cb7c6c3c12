// The draft as it is saved, with undo. A change is kept only if the engine can draw its result.
import { draw } from "../../components/board.js";
import { load, onChangeElsewhere, save } from "../../state/storage.js";
import { Timeline } from "../../state/timeline.js";
import { blank } from "./draft.js";
/** @import { Drawing } from "../../components/board.js" */
/** @import { Draft } from "./draft.js" */

/** @returns {Timeline<Draft>} */
const saved = () => new Timeline(load("draft") ?? { now: blank(9) });

export class Drafting {
  timeline = saved();
  /** Changes wait their turn, since each starts from the one before. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #show;

  /** @param {(drawing: Drawing) => void} show @param {AbortSignal} signal */
  constructor(show, signal) {
    this.#show = show;
    onChangeElsewhere("draft", () => this.refresh(), signal);
  }

  refresh() {
    return this.#run();
  }

  /** @param {(draft: Draft) => Draft} change */
  change(change) {
    return this.#run((timeline) => timeline.push(change(timeline.now)));
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    return this.#run((timeline) => timeline[way]());
  }

  /** @param {(timeline: Timeline<Draft>) => void} [step] */
  #run(step) {
    const done = this.#queue.then(async () => {
      const timeline = saved();
      step?.(timeline);
      const drawing = await draw(timeline.now.puzzle);
      if (step) save("draft", timeline);
      this.timeline = timeline;
      this.#show(drawing);
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
