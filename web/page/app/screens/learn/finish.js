// The last part of a lesson: a whole puzzle. The game takes this screen's place once there is one.
import { addressOf, linkTo } from "../../address.js";
import { wayBack } from "../../components/controls.js";
import { box, create, describe } from "../../dom.js";
import { go } from "../../router.js";
import { noteProgress, progressIn } from "../../state/progress.js";
import { word } from "../../words.js";
import { partLinks, wayOn } from "./frame.js";
import { supplyFor } from "./supply.js";
import { isForChild, lessonAt } from "./teacher.js";
/** @import { Lesson } from "./teacher.js" */

/** @param {import("../../router.js").Visit} visit */
export async function show({ value, signal }) {
  const lesson = await lessonAt(value, signal);
  if (!lesson.has_puzzle) throw new Error(word("no-screen"));
  const status = create("p", { role: "status" }, word("finish-working"));
  const card = box("card", status);
  const open = (/** @type {string | undefined} */ address) => {
    if (signal.aborted) return undefined;
    if (address) return go(linkTo(address, isForChild(lesson) ? "children" : "digits"), { replace: true });
    noteProgress(lesson.key, { isSolved: true });
    status.textContent = word("finish-none");
    return card.append(box("row", wayOn(lesson, "finish")));
  };
  closingPuzzle(lesson).then(open, (error) => (status.textContent = describe(error)));
  return box(
    "page",
    wayBack(lesson.parent),
    create("h1", {}, lesson.title),
    partLinks(lesson, "finish"),
    card,
  );
}

/** The one that was begun, or else a new one. @param {Lesson} lesson */
async function closingPuzzle(lesson) {
  const { puzzle: begun, isSolved } = progressIn(lesson.key);
  if (begun && !isSolved) return begun;
  const puzzle = await supplyFor(lesson).takePuzzle();
  const address = puzzle ? await addressOf(puzzle) : undefined;
  noteProgress(lesson.key, { puzzle: address, title: lesson.title, next: lesson.next });
  return address;
}
