// The straightened photo, with the chosen cell framed on it and magnified.
import { placeOf } from "../../cells.js";
import { box, create } from "../../dom.js";
import { word } from "../../words.js";
import { MARGIN } from "./straighten.js";

const LENS_PIXELS = 180;
/** In cells. A curved page puts a cell a little off its place, so the lens takes in more. */
const LENS_WIDTH = 1.6;

export class PhotoView {
  lens = create("canvas", {
    class: "lens",
    width: String(LENS_PIXELS),
    height: String(LENS_PIXELS),
    "aria-hidden": "true",
  });
  #frame = box("frame");
  #canvas;
  #size;

  /** @param {HTMLCanvasElement} canvas @param {number} size @param {(cell: number) => void} choose */
  constructor(canvas, size, choose) {
    this.#canvas = canvas;
    this.#size = size;
    this.element = create(
      "div",
      { class: "photo", role: "img", "aria-label": word("photo-yours") },
      canvas,
      this.#frame,
    );
    this.element.addEventListener("click", ({ clientX, clientY }) => {
      const { x, y, width } = canvas.getBoundingClientRect();
      const line = (/** @type {number} */ pixels) =>
        Math.min(Math.max(Math.floor(((pixels / width) * (1 + 2 * MARGIN) - MARGIN) * size), 0), size - 1);
      choose(line(clientY - y) * size + line(clientX - x));
    });
  }

  /** @param {number} cell */
  point(cell) {
    const side = 1 / (1 + 2 * MARGIN) / this.#size;
    const [top, left] = placeOf(cell, this.#size).map((line) => MARGIN / (1 + 2 * MARGIN) + line * side);
    for (const [name, share] of Object.entries({ top, left, width: side, height: side }))
      this.#frame.style.setProperty(name, `${100 * share}%`);
    const [x, y] = [left, top].map((start) => (start - ((LENS_WIDTH - 1) / 2) * side) * this.#canvas.width);
    const [seen, context] = [LENS_WIDTH * side * this.#canvas.width, this.lens.getContext("2d")];
    context?.clearRect(0, 0, LENS_PIXELS, LENS_PIXELS);
    context?.drawImage(this.#canvas, x, y, seen, seen, 0, 0, LENS_PIXELS, LENS_PIXELS);
  }
}
