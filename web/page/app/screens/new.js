// Making a puzzle to order.
import { link } from "../components/controls.js";
import { Form } from "../components/form.js";
import { Order, lastPuzzle } from "../components/order.js";
import { makePuzzles, play } from "../opening.js";

/** @param {import("../router.js").Visit} visit */
export async function show(visit) {
  const order = new Order(await lastPuzzle());
  const make = async (/** @type {AbortSignal} */ signal) => {
    const [puzzle] = await makePuzzles(order.request, signal);
    await play({ puzzle }, { signal });
  };
  const form = new Form({ title: "make", action: "make-it", signal: visit.signal }, make, order.element);
  form.actions.append(link("photo", "#photo"), link("paste", "#open"), link("enter", "#enter"));
  return form.element;
}
