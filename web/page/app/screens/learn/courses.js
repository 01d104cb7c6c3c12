// The courses, and how far the learner is in each.
import { link } from "../../components/controls.js";
import { box, create, report } from "../../dom.js";
import { CATALOGUE, courseAddress } from "../../lessons.js";
import { settings } from "../../state/settings.js";
import { word } from "../../words.js";
import { coverOf } from "./frame.js";
import { courses, isForChild, teacher, whereToResume } from "./teacher.js";
/** @import { Course } from "./teacher.js" */

/** A child's courses come last, unless a child is looking. */
const ORDER = ["classic", "chains", "killer", "greater-than", "difference", "colours", "subtraction"];
const FOR_CHILDREN = 2;

/** @param {import("../../router.js").Visit} visit */
export async function show({ signal }) {
  const rank = (/** @type {Course} */ { name }) =>
    (ORDER.indexOf(name) + (settings.children ? FOR_CHILDREN : 0)) % ORDER.length;
  const all = (await courses(signal)).toSorted((a, b) => rank(a) - rank(b));
  const covers = all.map(() => create("div", { class: "cover", "aria-hidden": "true" }));
  drawCovers(all, covers, signal).catch(report);
  return box(
    "page wide",
    create("h1", {}, word("home-learn")),
    create("p", { class: "lead" }, word("learn-text")),
    create("ul", { class: "shelf" }, ...all.map((course, index) => entry(course, covers[index]))),
    box(
      "card for-adults",
      create("h2", {}, word("catalogue")),
      create("p", {}, word("catalogue-text")),
      box("row", link("catalogue-go", CATALOGUE)),
    ),
  );
}

/** @param {Course} course @param {Element} cover */
function entry(course, cover) {
  const heading = create("h2", {}, create("a", { href: courseAddress(course.name) }, course.title));
  const about = create("p", {}, word(`course-${course.name}`));
  return create("li", { class: "card" }, cover, box("about", heading, about, tally(course)));
}

/** @param {Course} course */
export function tally({ lessons }) {
  const [done, count] = [lessons.filter((lesson) => !whereToResume(lesson)).length, lessons.length];
  const bar = create("progress", { value: String(done), max: String(count), "aria-hidden": "true" });
  return box("tally", bar, word("lessons-done", { done, count }));
}

/** Each is the worked example of an early lesson. @param {Course[]} all @param {Element[]} covers @param {AbortSignal} signal */
async function drawCovers(all, covers, signal) {
  for (const [index, { lessons }] of all.entries()) {
    const taught = lessons.filter((lesson) => lesson.technique);
    const { source } = taught[isForChild(taught[0]) || taught.length < 2 ? 0 : 1];
    const cards = await teacher({ call: "cards", source }, signal);
    covers[index].append(coverOf(cards.at(-1).figures[0].picture));
  }
}
