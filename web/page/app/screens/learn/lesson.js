// The first part of a lesson: its cards, one at a time.
import { button, wayBack } from "../../components/controls.js";
import { picture } from "../../components/picture.js";
import { Slides } from "../../components/slides.js";
import { Stage } from "../../components/stage.js";
import { box, create } from "../../dom.js";
import { lessonAddress } from "../../lessons.js";
import { noteProgress, progressIn } from "../../state/progress.js";
import { load, save } from "../../state/storage.js";
import { word } from "../../words.js";
import { partLinks, wayOn } from "./frame.js";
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
  const unanswered = () =>
    cards.findIndex(({ quiz }, index) => quiz && !progressIn(lesson.key).answered.includes(index));
  const skipped = button("skipped", () => slides.turnTo(unanswered()), { class: "primary" });
  const refresh = () => {
    const [isLast, left] = [slides.index === cards.length - 1, unanswered()];
    const isOver = isLast && left < 0;
    [onward.hidden, skipped.hidden] = [!isOver, !isLast || isOver || left === slides.index];
    screen.classList.toggle("wordy", !slides.figure.childElementCount);
    stage.enlarge.hidden = Boolean(cards[slides.index].quiz) || !slides.figure.childElementCount;
    if (isLast && slides.next === document.activeElement) (isOver ? onward : slides).focus();
    screen.classList.toggle("at-end", isLast);
    // A lesson that has been read to its end opens at its start.
    noteProgress(lesson.key, isOver ? { card: 0, isRead: true } : { card: slides.index });
  };
  const slideAt = (/** @type {Card} */ card, /** @type {number} */ index) =>
    slideOf(card, legend, () => {
      noteProgress(lesson.key, { answered: [...progressIn(lesson.key).answered, index] });
      refresh();
    });
  const legend = legendOf(cards.at(-1)?.legend ?? []);
  slides.actions.append(onward, skipped);
  slides.onTurn = refresh;
  const turn = (/** @type {KeyboardEvent} */ { key, target, altKey }) =>
    !altKey &&
    key in TURNS &&
    !(target instanceof HTMLInputElement) &&
    slides.turnTo(slides.index + TURNS[key]);
  document.addEventListener("keydown", turn, { signal });
  slides.show(cards.map(slideAt), progressIn(lesson.key).card);
  return screen;
}

/** @param {Card} card @param {Element} legend @param {() => void} onWon @returns {Slide} */
function slideOf(card, legend, onWon) {
  const { heading: title, words, figures, table, answer } = card;
  const [lines, scene] = [words.flatMap((paragraph) => paragraph.split("\n")), plates(figures)];
  if (answer) return { title, lines, ...new Question(card.quiz, answer, scene, onWon).parts };
  return {
    title,
    lines,
    scene,
    extra: card.legend.length ? legend : table.length ? tableOf(table) : undefined,
  };
}

/** @param {Figure[]} figures */
function plates(figures) {
  if (!figures.length) return undefined;
  const plate = (/** @type {Figure} */ { picture: drawn, words }) =>
    create("figure", {}, picture(drawn ?? ""), words ? create("figcaption", {}, words) : undefined);
  const all = box("plates", ...figures.map(plate));
  const { width = 0, height = 0 } = all.querySelector("svg")?.viewBox.baseVal ?? {};
  // Two rows side by side would look like one long row.
  all.classList.toggle("stacked", width > 2.5 * height);
  return all;
}

/** It starts open if it has something that the learner has not been shown before. @param {string[]} lines */
function legendOf(lines) {
  const [seen, paragraphs] = [load("legends") ?? [], lines.map((line) => create("p", {}, line))];
  const made = create("details", {}, create("summary", {}, word("legend")), ...paragraphs);
  made.open = lines.some((line) => !seen.includes(line));
  if (made.open) save("legends", [...new Set([...seen, ...lines])]);
  return made;
}

/** @param {Card["table"]} rows */
function tableOf(rows) {
  const row = (/** @type {string[]} */ [heading, entry]) =>
    create("tr", {}, create("th", { scope: "row" }, heading), create("td", {}, entry));
  return create("table", {}, ...rows.map(row));
}
