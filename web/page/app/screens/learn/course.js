// The lessons of one course.
import { link, wayBack } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { box, create } from "../../dom.js";
import { LEARN, lessonAddress } from "../../lessons.js";
import { word } from "../../words.js";
import { tally } from "./courses.js";
import { courses, partsOf, whereToResume } from "./teacher.js";
/** @import { Lesson } from "./teacher.js" */

/** @param {import("../../router.js").Visit} visit */
export async function show({ value, signal }) {
  const course = (await courses(signal)).find(({ name }) => name === value);
  if (!course) throw new Error(word("no-screen"));
  const next = course.lessons.map(whereToResume).find(Boolean);
  const isBegun = course.lessons.flatMap(partsOf).some(({ isDone }) => isDone);
  return box(
    "page",
    wayBack({ title: word("learn"), address: LEARN }),
    create("h1", {}, course.title),
    create("p", { class: "lead" }, course.introduction),
    tally(course),
    box(
      "row",
      next
        ? link(isBegun ? "course-resume" : "course-start", next, "primary")
        : link("course-another", LEARN),
    ),
    create("ol", { class: "card lessons" }, ...course.lessons.map(row)),
  );
}

/** @param {Lesson} lesson @param {number} index */
function row(lesson, index) {
  const [parts, address] = [partsOf(lesson), whereToResume(lesson)];
  const done = parts.filter(({ isDone }) => isDone).length;
  const state = address ? done > 0 && word("parts-done", { done, count: parts.length }) : word("done");
  return create(
    "li",
    {},
    create(
      "a",
      { href: address ?? lessonAddress(lesson.key), class: address ? "" : "done" },
      create("span", { class: "badge", "aria-hidden": "true" }, address ? String(index + 1) : icon("done")),
      create("strong", {}, lesson.title),
      state && create("small", {}, state),
    ),
  );
}
