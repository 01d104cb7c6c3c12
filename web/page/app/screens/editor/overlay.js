// What the editor lays over the board: a spot to tap on each border, and the regions so far.
import { neighbour, placeOf, range } from "../../cells.js";
import { create } from "../../dom.js";

/** @param {HTMLElement} element @param {number[]} cells It is centred between these. @param {number} size */
function placed(element, cells, size) {
  const places = cells.map((cell) => placeOf(cell, size));
  const middle = (/** @type {number} */ axis) =>
    places.reduce((sum, place) => sum + place[axis] + 0.5, 0) / cells.length;
  [element.style.top, element.style.left] = [0, 1].map((axis) => `${(100 * middle(axis)) / size}%`);
  return element;
}

/** @param {number} size @param {(pair: number[]) => void} tap */
export function borderSpots(size, tap) {
  return range(size * size).flatMap((cell) =>
    ["ArrowRight", "ArrowDown"].flatMap((arrow) => {
      const other = neighbour(cell, arrow, size);
      if (other === undefined) return [];
      const spot = create("span", { class: "spot", "data-between": `${cell} ${other}` });
      spot.addEventListener("click", () => tap([cell, other]));
      return placed(spot, [cell, other], size);
    }),
  );
}

/** Each region has its number as well as its tint. @param {number[][]} pieces @param {number} size */
export function regionTints(pieces, size) {
  return pieces.flatMap((cells, index) =>
    cells.map((cell) => {
      const tint = create("span", { class: "piece" }, String(index + 1));
      tint.style.setProperty("--hue", String(index * 137));
      return placed(tint, [cell], size);
    }),
  );
}
