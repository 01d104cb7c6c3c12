// Hints, checks and explanations, shown one slide at a time.
import { check, explain, hint, why } from "../whydoku.js";
import { board } from "./board.js";
import { cellIndex, cellName } from "./cells.js";
import {
  Latest,
  announce,
  capitalised,
  create,
  describe,
  element,
  enable,
  field,
  onClick,
  svg,
} from "./dom.js";
import { settings, wordingFor } from "./settings.js";
import { word } from "./words.js";
/** @import { Explanation, Hint, Options, Step } from "../whydoku.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {{ask: "hint", depth: number} | {ask: "why", cell: number} | {ask: "check" | "solve"}} Question
 * @typedef {Question & {slide?: number}} Bookmark
 * @typedef {{title: string, lines: string[], picture?: string}} Slide
 * @typedef {{slides: Slide[], hint?: Hint, mood?: string, look?: number[]}} Answer
 */

/** A quicker answer comes with no word about waiting. */
const PATIENCE_MS = 250;

export class Help {
  #work = new Latest();
  /** @type {Answer | undefined} */
  #answer;
  #slide = 0;
  #game;

  /** @param {() => Game} game @param {(hint: Hint) => void} follow */
  constructor(game, follow) {
    this.#game = game;
    onClick("hint", () => this.nextRung());
    onClick("more", () => this.nextRung());
    onClick("check", () => this.ask({ ask: "check" }));
    onClick("why", () => this.ask({ ask: "why", cell: board.selected }));
    onClick("solve", () => this.ask({ ask: "solve" }));
    onClick("back", () => this.#turnTo(this.#slide - 1));
    onClick("next", () => this.#turnTo(this.#slide + 1));
    field("place").addEventListener("input", () => this.#turnTo(field("place").valueAsNumber));
    onClick("close", () => this.#backToBoard(() => this.close()));
    onClick("apply", () => this.#backToBoard(() => this.#answer?.hint && follow(this.#answer.hint)));
  }

  nextRung() {
    const open = this.#game().bookmark;
    if (open?.ask !== "hint") return this.ask({ ask: "hint", depth: 1 });
    // A mistake is named on the first rung, so all that is left is the reason.
    return this.ask({
      ask: "hint",
      depth: this.#answer?.mood === "mistake" ? 4 : Math.min(open.depth + 1, 4),
    });
  }

  /** @param {Bookmark} question */
  async ask(question) {
    const [game, signal, slide] = [this.#game(), this.#work.start(), question.slide ?? 0];
    const waiting = setTimeout(() => {
      if (signal.aborted) return;
      this.#show({ slides: [{ title: word("thinking"), lines: [] }] }, 0);
      element("close").textContent = word("stop");
    }, PATIENCE_MS);
    const answer = await answerTo(question, game, {
      ...wordingFor(game.puzzle),
      symbols: game.drawing.symbols,
      signal,
    }).catch((error) => ({
      slides: [{ title: word("mistake"), lines: [describe(error)] }],
    }));
    clearTimeout(waiting);
    if (signal.aborted) return;
    game.bookmark = question;
    this.#show(answer, slide);
  }

  /** Takes the answer off the page, but leaves the game's bookmark. */
  hide() {
    this.#work.cancel();
    this.#answer = undefined;
    element("answer").hidden = true;
    board.point({});
  }

  close() {
    this.hide();
    this.#game().bookmark = undefined;
    this.#game().save();
  }

  /** @param {() => unknown} action */
  #backToBoard(action) {
    action();
    element("hint").focus({ preventScroll: true });
    element("table").scrollIntoView({ block: "nearest" });
  }

  /** @param {Answer} answer @param {number} slide */
  #show(answer, slide) {
    const { slides, hint: given, mood = "", look } = (this.#answer = answer);
    const hadFocus = element("answer").contains(document.activeElement);
    const canFollow = given?.kind === "mistake" || given?.kind === "step";
    element("answer").hidden = false;
    element("answer").className = mood;
    for (const id of ["back", "place", "next"]) element(id).hidden = slides.length < 2;
    field("place").max = String(slides.length - 1);
    element("more").hidden = !canFollow || given.depth === 4;
    element("apply").hidden = !canFollow || given.depth < 4;
    element("apply").textContent = word(mood === "mistake" ? "mend" : "apply");
    element("close").textContent = word("close");
    board.point({ look, wrong: given?.mistakes.map(({ cell }) => cellIndex(cell, board.size)) });
    this.#turnTo(slide);
    if (hadFocus) element(["more", "next", "apply"].find((id) => !element(id).hidden) ?? "close").focus();
    element("answer").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} slide */
  #turnTo(slide) {
    const [slides, game] = [this.#answer?.slides ?? [], this.#game()];
    if (!slides.length) return;
    this.#slide = Math.max(0, Math.min(slide, slides.length - 1));
    const { title, lines, picture } = slides[this.#slide];
    element("answer-title").textContent = title;
    element("answer-text").replaceChildren(...lines.map((line) => create("p", {}, capitalised(line))));
    element("picture").replaceChildren(picture ? svg(picture) : "");
    element("picture").hidden = !picture;
    field("place").value = String(this.#slide);
    field("place").ariaValueText = title;
    enable("back", this.#slide > 0);
    enable("next", this.#slide < slides.length - 1);
    announce([title, lines.join(" ")].join(". "));
    if (game.bookmark) game.bookmark.slide = this.#slide;
    game.save();
  }
}

/** @param {Question} question @param {Game} game @param {Options} options @returns {Promise<Answer>} */
async function answerTo(question, game, options) {
  const { puzzle, written } = game;
  switch (question.ask) {
    case "hint":
      return ofHint(await hint(puzzle, written, question.depth, options), game);
    case "check": {
      const found = await check(puzzle, written, options);
      return found
        ? ofHint(found, game)
        : { slides: [{ title: word("right"), lines: [word("right-text")] }], mood: "success" };
    }
    case "why": {
      const [name, entry] = [cellName(question.cell, puzzle.size), written.entries[question.cell]];
      const { steps, pictures, text, summary } = await why(
        puzzle,
        written,
        entry ? `${name}=${entry}` : name,
        options,
      );
      return {
        slides: framed(ofSteps(steps, pictures), word("why"), summary ? [text, summary] : [text], []),
        look: [question.cell],
      };
    }
    case "solve":
      return ofSolve(await explain(puzzle, options), puzzle.size);
  }
}

/** @param {Hint} given @param {Game} game @returns {Answer} */
function ofHint(given, game) {
  const { kind, depth, text, house = "", steps = [], pictures } = given;
  const lines = text.split("\n");
  if (kind === "step") {
    const slides =
      depth === 4
        ? ofSteps(steps, pictures)
        : [{ title: word("rung", { number: depth }), lines, picture: pictures[0] }];
    return { slides, hint: given, look: game.drawing.houses[house] };
  }
  if (kind === "solved") return { slides: [{ title: word("solved"), lines }], mood: "success" };
  // The first line names the mistakes and the last draws the conclusion, unless the last step has.
  const closing = lines
    .slice(1)
    .slice(-1)
    .filter((line) => !steps.at(-1)?.text.endsWith(line));
  const slides = framed(ofSteps(steps, pictures), word("mistake"), lines.slice(0, 1), closing);
  return { slides, hint: given, mood: "mistake" };
}

/** @param {Explanation} explanation @param {number} size @returns {Answer} */
function ofSolve({ summary, steps, pictures, text, differ = [] }, size) {
  const opening = summary ? [{ title: word("summary"), lines: summary.split("\n") }] : [];
  const result = { title: word("result"), lines: [text], picture: pictures.at(-1) };
  return {
    slides: [...opening, ...ofSteps(steps, pictures), result],
    look: differ.map((cell) => cellIndex(cell, size)),
  };
}

/** @param {Step[]} steps @param {string[]} pictures @returns {Slide[]} */
function ofSteps(steps, pictures) {
  return steps.map(({ name, text }, index) => {
    const place = word("step", { number: index + 1, count: steps.length });
    const title = settings.children
      ? place
      : steps.length > 1
        ? word("titled", { title: place, name })
        : name;
    return { title, lines: text.split("\n"), picture: pictures[index] };
  });
}

/**
 * Puts lines before the first slide and after the last, under one title if there is only one.
 * @param {Slide[]} slides @param {string} title @param {string[]} opening @param {string[]} closing
 */
function framed(slides, title, opening, closing) {
  const all = slides.length > 1 ? slides : [{ ...slides[0], title, lines: slides[0]?.lines ?? [] }];
  all[0].lines.unshift(...opening);
  all[all.length - 1].lines.push(...closing);
  return all;
}
