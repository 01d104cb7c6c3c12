// The first part of a lesson: its cards, one at a time.
import { picture } from "../../components/picture.js";
import { Slides } from "../../components/slides.js";
import { Stage } from "../../components/stage.js";
import { box, create } from "../../dom.js";
import { lessonAddress } from "../../lessons.js";
import { noteProgress, progressIn } from "../../state/progress.js";
import { word } from "../../words.js";
import { partLinks, wayBack, wayOn } from "./frame.js";
import { Question } from "./question.js";
import { supplyFor } from "./supply.js";
import { isForChild, lessonAt, teacher } from "./teacher.js";
/** @import { Slide } from "../../components/slides.js" */
/** @import { Figure } from "./teacher.js" */

/**
 * @typedef {object} Card See `Card` in src/teach/cards.rs.
 * @property {string} heading
 * @property {string[]} words
 * @property {Figure[]} figures
 * @property {string[]} legend
 * @property {[string, string][]} table
 * @property {import("./question.js").Quiz | null} quiz
 * @property {Figure | null} answer
 */

/** @type {Record<string, number>} */
const TURNS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {import("../../router.js").Visit} visit */
export async function show({ value, signal }) {
  const lesson = await lessonAt(value, signal);
  /** @type {Card[]} */
  const cards = await teacher({ call: "cards", source: lesson.source }, signal);
  history.replaceState(null, "", lessonAddress(lesson.key));
  if (lesson.technique) supplyFor(lesson);
  const [slides, onward] = [new Slides(), wayOn(lesson, "lesson")];
  const stage = new Stage(slides.figure);
  const caption = box("caption", wayBack(lesson.parent), create("h1", {}, lesson.title), stage.enlarge);
  const screen = box(
    `table deck ${isForChild(lesson) ? "children" : ""}`,
    caption,
    box("playing", stage.element),
    box("side", partLinks(lesson, "lesson"), box("card", slides.element)),
  );
  slides.actions.append(onward);
  slides.onTurn = () => {
    const isLast = slides.index === cards.length - 1;
    onward.hidden = !isLast;
    screen.classList.toggle("at-end", isLast);
    screen.classList.toggle("wordy", !slides.figure.childElementCount);
    stage.enlarge.hidden = Boolean(cards[slides.index].quiz) || !slides.figure.childElementCount;
    if (isLast && slides.next === document.activeElement) onward.focus();
    // A lesson that has been read to its end opens at its start.
    noteProgress(lesson.key, isLast ? { card: 0, isRead: true } : { card: slides.index });
  };
  const turn = (/** @type {KeyboardEvent} */ { key, target, altKey }) =>
    !altKey &&
    key in TURNS &&
    !(target instanceof HTMLInputElement) &&
    slides.turnTo(slides.index + TURNS[key]);
  document.addEventListener("keydown", turn, { signal });
  slides.show(cards.map(slideOf), progressIn(lesson.key).card);
  return screen;
}

/** @param {Card} card @returns {Slide} */
function slideOf(card) {
  const { heading: title, words, figures, legend, table, answer } = card;
  const [lines, scene] = [words.flatMap((paragraph) => paragraph.split("\n")), plates(figures)];
  if (answer) return { title, lines, ...new Question(card.quiz, answer, scene).parts };
  return {
    title,
    lines,
    scene,
    extra: legend.length ? legendOf(legend) : table.length ? tableOf(table) : undefined,
  };
}

/** @param {Figure[]} figures */
function plates(figures) {
  const plate = (/** @type {Figure} */ { picture: drawn, words }) =>
    create("figure", {}, picture(drawn ?? ""), words ? create("figcaption", {}, words) : undefined);
  return figures.length ? box("plates", ...figures.map(plate)) : undefined;
}

/** @param {string[]} lines */
const legendOf = (lines) =>
  create("details", {}, create("summary", {}, word("legend")), ...lines.map((line) => create("p", {}, line)));

/** @param {Card["table"]} rows */
function tableOf(rows) {
  const row = (/** @type {string[]} */ [heading, entry]) =>
    create("tr", {}, create("th", { scope: "row" }, heading), create("td", {}, entry));
  return create("table", {}, ...rows.map(row));
}
