// After a game: where the player stuck, the hints that they took, and the lesson to take next.
import { hint } from "../../../whydoku.js";
import { link } from "../../components/controls.js";
import { box, create } from "../../dom.js";
import { lessonAddress } from "../../lessons.js";
import { lessonClosedBy, noteProgress } from "../../state/progress.js";
import { settings } from "../../state/settings.js";
import { word } from "../../words.js";
import { asClock } from "./clock.js";
/** @import { Hint, Options, Step } from "../../../whydoku.js" */
/** @import { Game, Stall } from "../../state/game.js" */

/** A long pause counts for as much as a hint that names the technique. */
const PAUSE_WEIGHT = 2;

/** @param {Game} game @param {Options} options */
export async function review(game, options) {
  const found = [];
  for (const stall of game.stalls) found.push({ stall, step: await stepAt(stall, game, options) });
  const lesson = lessonClosedBy(game.address);
  if (lesson) noteProgress(lesson.key, { isSolved: true });
  const [afterLesson, next] = [lesson?.next, lesson ? undefined : mostNeeded(found)];
  return box(
    "review",
    settings.timer && create("p", {}, word("review-time", { time: asClock(game.seconds.played) })),
    box(
      "row",
      afterLesson && link("on-to-next", afterLesson, "primary"),
      next &&
        create(
          "a",
          { href: lessonAddress(next.technique), class: "button primary" },
          word("review-next", { name: next.name }),
        ),
      link("make", "#new", next || afterLesson ? "" : "primary"),
    ),
    create("p", {}, word(found.length ? "review-stalls" : "review-clean")),
    found.length > 0 && create("ul", {}, ...found.map(({ stall, step }) => line(stall, step, game))),
  );
}

/** The step that the hint named, or else the hardest before the next digit; none for a mistake. @param {Stall} stall @param {Game} game @param {Options} options */
async function stepAt({ at, technique, depth = 0, isMistake }, { puzzle }, options) {
  if (isMistake) return undefined;
  // An imported position may be damaged.
  const { kind, steps = [] } = await hint(puzzle, at, 4, options).catch(
    () => /** @type {Partial<Hint>} */ ({}),
  );
  if (kind !== "step") return undefined;
  const named = depth < 4 ? steps.find((step) => step.technique === technique) : undefined;
  return named ?? steps.toSorted((a, b) => b.rating - a.rating)[0];
}

/** Of equals, the easiest, since it comes first in a course. @param {{stall: Stall, step?: Step}[]} found */
function mostNeeded(found) {
  const weightOf = (/** @type {Step} */ { technique }) =>
    found
      .filter(({ step }) => step?.technique === technique)
      .reduce((sum, { stall }) => sum + (stall.depth ?? 0) + (stall.pause ? PAUSE_WEIGHT : 0), 0);
  return found
    .flatMap(({ step }) => step ?? [])
    .toSorted((a, b) => weightOf(b) - weightOf(a) || a.rating - b.rating)
    .at(0);
}

/** @param {Stall} stall @param {Step | undefined} step @param {Game} game */
function line({ at, pause, depth }, step, { sheet }) {
  const facts = [
    word("review-where", {
      count: sheet.givens.filter((given, cell) => !given && !at.entries?.[cell]).length,
    }),
    pause && word("review-pause", { time: asClock(pause) }),
    depth && step && word("rung", { number: depth }),
  ];
  const what = step
    ? create("a", { href: lessonAddress(step.technique) }, step.name)
    : create("strong", {}, word("review-mistake"));
  return create("li", {}, what, ` · ${facts.filter(Boolean).join(" · ")}`);
}
