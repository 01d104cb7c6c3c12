// Asks the engine a player's question, and lays its answer out as slides.
import { check, explain, hint, why } from "../../../whydoku.js";
import { cellIndex, cellName } from "../../cells.js";
import { create } from "../../dom.js";
import { lessonAddress } from "../../lessons.js";
import { settings } from "../../state/settings.js";
import { visibleMarks } from "../../state/sheet.js";
import { word } from "../../words.js";
import { review } from "./review.js";
/** @import { Attempt, Explanation, Hint, Options, Step } from "../../../whydoku.js" */
/** @import { Slide } from "../../components/slides.js" */
/** @import { Game } from "../../state/game.js" */

/**
 * @typedef {{ask: "hint", depth: number} | {ask: "why", cell: number} | {ask: "check", withMarks?: boolean} | {ask: "solve"}} Question
 * @typedef {Question & {slide?: number, from?: Attempt}} Bookmark `from` is the position that was asked about.
 * @typedef {{slides: Slide[], hint?: Hint, mood?: "mistake" | "success", look?: number[], hasUncheckedMarks?: boolean}} Answer
 */

/** @param {Bookmark} question @param {Game} game @param {Options} options @returns {Promise<Answer>} */
export async function answerTo(question, game, options) {
  const [{ puzzle }, attempt] = [game, question.from ?? game.attempt];
  switch (question.ask) {
    case "hint":
      return ofHint(await hint(puzzle, attempt, question.depth, options), game, options);
    case "check": {
      const asked = question.withMarks ? { ...attempt, partial_marks: false } : attempt;
      const found = await check(puzzle, asked, options);
      return found ? ofHint(found, game, options) : allRight(game, asked);
    }
    case "why": {
      const [name, entry] = [cellName(question.cell, puzzle.size), attempt.entries?.[question.cell]];
      const { steps, pictures, text, summary } = await why(
        puzzle,
        attempt,
        entry ? `${name}=${entry}` : name,
        options,
      );
      const title = settings.children ? word("why") : word("why-cell", { cell: name });
      return {
        slides: headed(title, ofSteps(steps, pictures), summary ? [text, summary] : [text]),
        look: [question.cell],
      };
    }
    case "solve":
      return ofSolve(await explain(puzzle, options), puzzle.size);
  }
}

/** @param {Game} game @param {Attempt} asked @returns {Answer} */
function allRight({ written }, asked) {
  const hasMarks = visibleMarks(written).some((digits, cell) => digits.length && !written.entries[cell]);
  const hasUncheckedMarks = hasMarks && asked.partial_marks;
  const text = word(hasUncheckedMarks ? "right-but-marks" : hasMarks ? "right-with-marks" : "right-text");
  return { slides: [{ title: word("right"), lines: [text] }], mood: "success", hasUncheckedMarks };
}

/** @param {Hint} given @param {Game} game @param {Options} options @returns {Promise<Answer>} */
async function ofHint(given, game, options) {
  const { kind, depth, text, house = "", technique, steps = [], pictures } = given;
  const lines = text.split("\n");
  if (kind === "step") {
    const rung = {
      title: word("rung", { number: depth }),
      lines,
      picture: pictures[0],
      extra: lessonLink(technique),
    };
    return {
      slides: depth === 4 ? ofSteps(steps, pictures) : [rung],
      hint: given,
      look: game.drawing.houses[house],
    };
  }
  if (kind === "solved") {
    return {
      slides: [{ title: word("solved"), lines, extra: await review(game, options) }],
      mood: "success",
    };
  }
  // The first line names the mistakes, on the player's own grid. The last draws the conclusion, unless a step has.
  const opening = { title: word("mistake"), lines: steps.length ? lines.slice(0, 1) : lines };
  const reasons = steps.length ? headed(opening.title, ofSteps(steps, pictures), []) : [];
  reasons.at(-1)?.lines.push(...lines.slice(-1).filter((line) => !steps.at(-1)?.text.endsWith(line)));
  return { slides: [opening, ...reasons], hint: given, mood: "mistake" };
}

/** @param {Explanation} explanation @param {number} size @returns {Answer} */
function ofSolve({ summary, steps, pictures, text, differ = [], solution_pictures: rivals }, size) {
  const opening = summary ? [{ title: word("summary"), lines: summary.split("\n") }] : [];
  const ending = rivals.length
    ? rivals.map((picture, index) => ({
        title: word("rival", { number: index + 1 }),
        lines: [text],
        picture,
      }))
    : [{ title: word("result"), lines: [text], picture: pictures.at(-1) }];
  return {
    slides: [...opening, ...ofSteps(steps, pictures), ...ending],
    look: differ.map((cell) => cellIndex(cell, size)),
  };
}

/** @param {Step[]} steps @param {string[]} pictures @returns {Slide[]} */
export function ofSteps(steps, pictures) {
  return steps.map(({ name, text, technique }, index) => {
    const place = word("step", { number: index + 1, count: steps.length });
    const title = settings.children
      ? place
      : steps.length > 1
        ? word("titled", { title: place, name })
        : name;
    return { title, lines: text.split("\n"), picture: pictures[index], extra: lessonLink(technique) };
  });
}

/** Every slide says what it is part of. @param {string} title @param {Slide[]} slides @param {string[]} opening */
function headed(title, slides, opening) {
  const all = slides.map((slide) => ({ ...slide, title: `${title} · ${slide.title}` }));
  const [first = { title, lines: [] }, ...rest] = all;
  return [{ ...first, lines: [...opening, ...first.lines] }, ...rest];
}

/** @param {string} [technique] */
function lessonLink(technique) {
  return technique
    ? create("a", { href: lessonAddress(technique), class: "lesson" }, word("lesson-link"))
    : undefined;
}
