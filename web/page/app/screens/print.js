// A worksheet of the last puzzle played, or of new ones.
import { worksheet } from "../../whydoku.js";
import { draw } from "../components/board.js";
import { labelled, select, worded } from "../components/controls.js";
import { Form } from "../components/form.js";
import { Order, lastPuzzle } from "../components/order.js";
import { box, create, download } from "../dom.js";
import { titleOf } from "../kinds.js";
import { makePuzzles } from "../opening.js";
import { callOptions } from "../state/settings.js";
import { word } from "../words.js";

const COUNTS = ["2", "4", "6", "12"];

/** @param {import("../router.js").Visit} visit `#print=last` starts with the last puzzle chosen. */
export async function show(visit) {
  const last = await lastPuzzle();
  const order = new Order(last);
  /** @type {[string, string][]} */
  const counts = COUNTS.map((count) => [count, word("new-ones", { count })]);
  if (last) counts.unshift(["last", word("last-puzzle", { title: titleOf(last) })]);
  const showOrder = () => (order.element.hidden = count.value === "last");
  /** @type {HTMLSelectElement} */
  const count = select(counts, visit.value || "4", showOrder);
  const papers = select(worded(["a4", "letter"]));
  const heading = create("input", { maxlength: "60", value: word("kind-classic") });
  showOrder();

  const print = async (/** @type {AbortSignal} */ signal) => {
    const puzzles =
      last && count.value === "last" ? [last] : await makePuzzles(order.request, signal, Number(count.value));
    const [title, { symbols }] = [heading.value.toWellFormed(), await draw(puzzles[0])];
    const paper = papers.value === "letter" ? "letter" : "a4";
    const sheet = await worksheet(puzzles, { ...callOptions(signal), title, paper, symbols, orHtml: true });
    const isHtml = sheet.type === "text/html";
    download(sheet, isHtml ? "worksheet.html" : "worksheet.pdf");
    return word(isHtml ? "sheet-is-html" : "sheet-ready");
  };
  const fields = [
    box("fields", labelled("puzzles", count), labelled("paper", papers)),
    order.element,
    labelled("heading", heading),
  ];
  return new Form({ title: "worksheet", action: "download", signal: visit.signal }, print, ...fields).element;
}
