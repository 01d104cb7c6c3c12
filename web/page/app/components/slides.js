// Words and a picture, one slide at a time.
import { announce, box, capitalised, create, enable } from "../dom.js";
import { word } from "../words.js";
import { iconButton } from "./controls.js";
import { picture } from "./picture.js";

/**
 * @typedef {{title: string, lines: string[], picture?: string, scene?: Element, extra?: Element}} Slide
 * `scene` stands in place of a picture, and `extra` follows the lines.
 */

export class Slides {
  index = 0;
  /** @type {(() => void) | undefined} */
  onTurn;
  /** @type {Slide[]} */
  #slides = [];
  #title = create("h2", { class: "slide-title" });
  #text = create("div", {
    class: "slide-text",
    tabindex: "0",
    role: "group",
    "aria-label": word("explanation"),
  });
  #back = iconButton("back", () => this.turnTo(this.index - 1), { class: "icon-only" });
  next = iconButton("next", () => this.turnTo(this.index + 1), { class: "icon-only" });
  #slider = create("input", { type: "range", min: "0", "aria-label": word("slider") });
  #pager = box("pager", this.#back, this.#slider, this.next);
  /** A screen's own controls go in these: beside the title, and after the pager. */
  tools = box("slide-tools");
  actions = box("slide-actions", this.#pager);
  /** A screen may move this, as to a `Stage`. */
  figure = create("figure", { class: "slide-picture" });
  element = box("slides", box("slide-head", this.#title, this.tools), this.figure, this.#text, this.actions);

  constructor() {
    this.#slider.addEventListener("input", () => this.turnTo(this.#slider.valueAsNumber));
  }

  /** @returns {Slide | undefined} */
  get current() {
    return this.#slides[this.index];
  }

  /** @param {Slide[]} slides At least one. */
  show(slides, index = 0) {
    this.#slides = slides;
    this.#pager.hidden = slides.length < 2;
    this.#slider.max = String(slides.length - 1);
    this.turnTo(index);
  }

  /** @param {number} index */
  turnTo(index) {
    this.index = Math.max(0, Math.min(index, this.#slides.length - 1));
    const slide = this.#slides[this.index];
    this.#title.textContent = slide.title;
    this.#text.replaceChildren(
      ...slide.lines.map((line) => create("p", {}, capitalised(line))),
      slide.extra ?? "",
    );
    this.#text.scrollTop = 0;
    this.figure.replaceChildren(
      ...(slide.picture ? [picture(slide.picture)] : slide.scene ? [slide.scene] : []),
    );
    [this.#slider.value, this.#slider.ariaValueText] = [String(this.index), slide.title];
    enable(this.#back, this.index > 0);
    enable(this.next, this.index < this.#slides.length - 1);
    announce([slide.title, slide.lines.join(" ")].join(". "));
    this.onTurn?.();
  }

  focus() {
    this.#text.focus({ preventScroll: true });
  }
}
