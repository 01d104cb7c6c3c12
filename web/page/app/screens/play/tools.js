// What the keypad does (write, pencil, colour or highlight), and the buttons under it.
import { COLOURS } from "../../components/board.js";
import { button, iconButton } from "../../components/controls.js";
import { severalButton } from "../../components/selection.js";
import { announce, box, create } from "../../dom.js";
import { word } from "../../words.js";
/** @import { Board } from "../../components/board.js" */

/** @typedef {"write" | "pencil" | "colour" | "highlight"} Mode */

export class Tools {
  /** @type {Mode} */
  mode = "write";
  /** An index into `COLOURS`. */
  colour = 0;
  #modes;
  #swatches = COLOURS.map((name, index) => {
    const swatch = create("button", {
      type: "button",
      "data-colour": name,
      "aria-label": word(`colour-${name}`),
    });
    swatch.addEventListener("click", () => this.#choose(index));
    return swatch;
  });
  #changed;

  /** @param {Board} board @param {Record<"erase" | "undo" | "redo" | "paint" | "modeChanged", () => void>} actions */
  constructor(board, { erase, undo, redo, paint, modeChanged }) {
    const modeButton = (/** @type {Mode} */ mode) =>
      iconButton(mode, () => this.toggle(mode), { "aria-pressed": "false" });
    this.#changed = modeChanged;
    this.#modes = {
      pencil: modeButton("pencil"),
      colour: modeButton("colour"),
      highlight: modeButton("highlight"),
    };
    this.undo = iconButton("undo", undo);
    this.redo = iconButton("redo", redo);
    const several = severalButton(board);
    for (const advanced of [this.#modes.colour, this.#modes.highlight, several])
      advanced.classList.add("for-adults");
    this.palette = box("palette", ...this.#swatches, button("paint", paint, { "data-once": "" }));
    this.palette.hidden = true;
    this.element = box(
      "tools",
      ...Object.values(this.#modes),
      several,
      iconButton("erase", erase, { "data-once": "" }),
      this.undo,
      this.redo,
    );
    this.#choose(0);
  }

  /** @param {Mode} mode */
  toggle(mode) {
    this.mode = this.mode === mode ? "write" : mode;
    for (const [name, control] of Object.entries(this.#modes))
      control.ariaPressed = String(name === this.mode);
    this.palette.hidden = this.mode !== "colour";
    announce(word(`mode-${this.mode}`));
    this.#changed();
  }

  /** @param {number} colour */
  #choose(colour) {
    this.colour = colour;
    this.#swatches.forEach((swatch, index) => (swatch.ariaPressed = String(index === colour)));
  }
}
