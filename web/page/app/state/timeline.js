// Undo and redo over states that are never changed in place.

/** Storage is small, so only this many states each way outlive a reload. */
const MOST_SAVED = 100;

/** @template State */
export class Timeline {
  /** @param {{now: State, past?: State[], future?: State[]}} saved */
  constructor({ now, past = [], future = [] }) {
    this.now = now;
    this.past = past;
    this.future = future;
  }

  /** @param {State} state */
  push(state) {
    if (JSON.stringify(state) === JSON.stringify(this.now)) return;
    this.past.push(this.now);
    this.now = state;
    this.future = [];
  }

  undo() {
    this.#move(this.past, this.future);
  }

  redo() {
    this.#move(this.future, this.past);
  }

  /** @param {State[]} from @param {State[]} to */
  #move(from, to) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.now);
    this.now = state;
  }

  toJSON() {
    return { now: this.now, past: this.past.slice(-MOST_SAVED), future: this.future.slice(-MOST_SAVED) };
  }
}
