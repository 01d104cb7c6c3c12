// A square window on a board or a picture, which can be enlarged and then scrolled.
import { create } from "../dom.js";
import { word } from "../words.js";
import { iconButton } from "./controls.js";

export class Stage {
  /** @param {Element[]} content */
  constructor(...content) {
    this.element = create("div", { class: "stage", role: "group", "aria-label": word("stage") }, ...content);
    /** For the screen to place. */
    this.enlarge = iconButton("enlarge", () => this.#toggle(), {
      class: "icon-only",
      "aria-pressed": "false",
    });
  }

  #toggle() {
    const isLarge = this.element.classList.toggle("enlarged");
    this.enlarge.ariaPressed = String(isLarge);
    // The keyboard can scroll only what it can reach.
    if (isLarge) this.element.tabIndex = 0;
    else this.element.removeAttribute("tabindex");
    const [frame, chosen] = [this.element, this.element.querySelector("[tabindex='0']")].map((one) =>
      one?.getBoundingClientRect(),
    );
    if (frame && chosen)
      this.element.scrollBy(chosen.x - frame.x - frame.width / 2, chosen.y - frame.y - frame.height / 2);
  }
}
