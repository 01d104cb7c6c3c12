// What the screens of Learn share: the way through a lesson, and small pictures.
import { icon } from "../../components/icons.js";
import { picture } from "../../components/picture.js";
import { create } from "../../dom.js";
import { lessonAddress } from "../../lessons.js";
import { word } from "../../words.js";
import { partsOf } from "./teacher.js";
/** @import { Part } from "../../lessons.js" */
/** @import { Lesson } from "./teacher.js" */

/** @param {Lesson} lesson @param {Part} current */
export function partLinks(lesson, current) {
  const parts = partsOf(lesson);
  const links = parts.map(({ part, isDone }) =>
    create(
      "a",
      { href: lessonAddress(lesson.key, part), ...(part === current && { "aria-current": "step" }) },
      isDone && icon("done"),
      word(`part-${part}`),
      isDone && create("span", { class: "unseen" }, word("done")),
    ),
  );
  const nav = create("nav", { class: "parts", "aria-label": word("parts") }, ...links);
  nav.hidden = parts.length < 2;
  return nav;
}

/** The link to what comes after a part. @param {Lesson} lesson @param {Part} current */
export function wayOn(lesson, current) {
  const parts = partsOf(lesson).map(({ part }) => part);
  const part = parts.at(parts.indexOf(current) + 1);
  const href = part ? lessonAddress(lesson.key, part) : lesson.next;
  return create(
    "a",
    { href, class: "button primary", "data-name": "way-on" },
    word(`on-to-${part ?? "next"}`),
  );
}

/** The grid of a picture, without the panels beside it. @param {string} source */
export function coverOf(source) {
  const made = picture(source);
  made.setAttribute("preserveAspectRatio", "xMinYMin slice");
  return made;
}
