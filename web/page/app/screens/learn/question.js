// A question on a lesson's card: choices to tap, or else a button that shows the answer.
import { button } from "../../components/controls.js";
import { picture, tileOf } from "../../components/picture.js";
import { box, capitalised, create } from "../../dom.js";
import { word } from "../../words.js";
/** @import { Figure } from "./teacher.js" */

/**
 * @typedef {{name: string, picture: string | null, objection: string | null}} Choice
 * @typedef {{cells: [number, number] | null, choices: Choice[]}} Quiz See `Quiz` in src/teach/quiz.rs.
 */

export class Question {
  #reply = create("div", { class: "reply", role: "status", tabindex: "-1" });
  #scene = box("scene");
  /** @type {Set<Choice>} */
  #sought;
  #quiz;
  #answer;
  #onWon;
  /** @type {Element | undefined} */
  #mistaken;

  /** @param {Quiz | null} quiz @param {Figure} answer @param {Element | undefined} plates @param {() => void} onWon */
  constructor(quiz, answer, plates, onWon) {
    this.#onWon = onWon;
    this.#quiz = quiz;
    this.#answer = answer;
    this.#sought = new Set(quiz?.choices.filter(({ objection }) => !objection));
    const [rows, columns] = quiz?.cells ?? [0, 0];
    const keys = quiz?.choices.map((choice) => this.#key(choice)) ?? [this.#revealer()];
    const cells = keys.splice(0, rows * columns);
    if (cells.length) this.#scene.append(gridOf(cells, rows, columns));
    else if (plates) this.#scene.append(plates);
    const hasScene = this.#scene.childElementCount > 0;
    const extra = box("question", keys.length > 0 && box("choices", ...keys), this.#reply);
    // An answer's picture needs a place even if its question has none.
    if (!hasScene) extra.append(this.#scene);
    this.parts = { scene: hasScene ? this.#scene : undefined, extra };
  }

  #revealer() {
    const control = button("show-answer", () => {
      this.#reveal([]);
      control.hidden = true;
      this.#reply.focus({ preventScroll: true });
    });
    return control;
  }

  /** @param {Choice} choice */
  #key(choice) {
    const face = choice.picture ? tileOf(choice.picture) : choice.name;
    const key = create(
      "button",
      { type: "button", "aria-label": choice.name, "aria-pressed": "false" },
      face,
    );
    key.addEventListener("click", () => {
      if (!this.#sought.size) return;
      this.#mistaken?.classList.remove("mistaken");
      this.#mistaken = key;
      key.classList.toggle("mistaken", Boolean(choice.objection));
      if (choice.objection) return this.#say("mistake", [choice.objection]);
      key.ariaPressed = "true";
      this.#sought.delete(choice);
      if (this.#sought.size) return this.#say("success", [word("more-to-find")]);
      this.#reveal([word("well-done")]);
      this.#onWon();
    });
    return key;
  }

  /** @param {string[]} praise */
  #reveal(praise) {
    const { words, picture: drawn } = this.#answer;
    this.#say(praise.length ? "success" : "", [...praise, ...(words?.split("\n") ?? [])]);
    this.#reply.classList.add("answered");
    if (drawn && !this.#quiz?.cells)
      this.#scene.replaceChildren(box("plates", create("figure", {}, picture(drawn))));
  }

  /** @param {string} mood @param {string[]} lines */
  #say(mood, lines) {
    this.#reply.dataset.mood = mood;
    this.#reply.replaceChildren(...lines.map((line) => create("p", {}, capitalised(line))));
    this.#reply.scrollIntoView({ block: "nearest" });
  }
}

/** @param {HTMLElement[]} keys @param {number} rows @param {number} columns */
function gridOf(keys, rows, columns) {
  keys.forEach((key, index) => {
    const place = word("place", { row: Math.floor(index / columns) + 1, column: (index % columns) + 1 });
    key.ariaLabel = `${place}, ${key.ariaLabel}`;
  });
  const grid = box(rows > 2 && columns > 2 ? "tappable boxed" : "tappable", ...keys);
  grid.style.setProperty("--columns", String(columns));
  return grid;
}
