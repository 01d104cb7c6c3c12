// The second part of a lesson: positions where its technique applies, without end.
import { cellIndex, range } from "../../cells.js";
import { draw } from "../../components/board.js";
import { button, wayBack } from "../../components/controls.js";
import { listenToKeys } from "../../components/keys.js";
import { Slides } from "../../components/slides.js";
import { Stage } from "../../components/stage.js";
import { Latest, box, create, enable, report } from "../../dom.js";
import { lessonAddress } from "../../lessons.js";
import { DRILLS_TO_PASS, noteProgress, progressIn } from "../../state/progress.js";
import { word } from "../../words.js";
import { partLinks, wayOn } from "./frame.js";
import { Marking } from "./marking.js";
import { supplyFor } from "./supply.js";
import { isForChild, lessonAt, teacher } from "./teacher.js";
/** @import { Slide } from "../../components/slides.js" */
/** @import { Task } from "./supply.js" */
/** @import { Figure, Lesson } from "./teacher.js" */

/** @typedef {{judgement: string, text: string, cells: string[], figure: Figure | null}} Verdict See src/teach/drill/mod.rs. */

/** @param {import("../../router.js").Visit} visit */
export async function show({ value, signal }) {
  const lesson = await lessonAt(value, signal);
  if (!lesson.technique) throw new Error(word("no-screen"));
  const practice = new Practice(lesson, signal);
  await practice.next();
  history.replaceState(null, "", lessonAddress(lesson.key, "drill"));
  return practice.element;
}

class Practice {
  /** @type {Task | undefined} */
  #task;
  /** Whether the drill has been answered, or shown. */
  #isOver = false;
  #hintsTaken = 0;
  /** Whether the last verdict only asked for more, and so is stale at the next change. */
  #isUnfinished = false;
  #slides = new Slides();
  #score = create("p", { class: "score" });
  #advice = create("p", { class: "advice" });
  #rules = create("p", { class: "rules" });
  #parts = box("");
  #check = button("drill-check", () => this.#judge(), { class: "primary" });
  #hint = button("hint", () => this.#nudge(), { "data-once": "" });
  #showMe = button("drill-show", () => this.#work(), { "data-once": "" });
  #another = button("drill-next", () => this.next(), { "data-once": "" });
  #lesson;
  #wording;
  #marking;
  #onward;
  #latest;

  /** @param {Lesson} lesson @param {AbortSignal} signal */
  constructor(lesson, signal) {
    this.#lesson = lesson;
    this.#latest = new Latest(signal);
    this.#wording = { voice: lesson.voice, symbols: lesson.symbols };
    this.#onward = wayOn(lesson, "drill");
    const marking = (this.#marking = new Marking(lesson.title, () => void this.#judge().catch(report)));
    const stage = new Stage(marking.board.element, this.#slides.figure);
    marking.tools.append(this.#check);
    marking.onChange = () => {
      this.#advice.textContent = marking.advice;
      if (this.#isUnfinished) this.#restate();
    };
    this.#slides.actions.before(this.#advice);
    this.#slides.actions.append(this.#hint, this.#showMe, this.#another, this.#onward);
    this.element = box(
      `table drill ${isForChild(lesson) ? "children" : ""}`,
      box("caption", wayBack(lesson.parent), create("h1", {}, lesson.title), this.#score, stage.enlarge),
      box("playing", stage.element, marking.tools, marking.keypad.element),
      box("side", this.#parts, box("card", this.#slides.element), this.#reminder()),
    );
    const whileOpen =
      (/** @type {(digit: number) => void} */ act) =>
      (digit = 0) =>
        this.#isOver || act(digit);
    const keys = {
      digit: whileOpen((digit) => marking.digit(digit)),
      erase: whileOpen(() => marking.erase()),
      space: whileOpen(() => marking.toggle()),
      hint: whileOpen(() => this.#hint.click()),
    };
    listenToKeys(marking.board, keys, signal);
  }

  #reminder() {
    const heading = (/** @type {string} */ id) => create("h2", {}, word(id));
    const spotting = create("p", {}, this.#lesson.spotting ?? "");
    return box("card about", heading("spotting"), spotting, heading("rules"), this.#rules);
  }

  async next() {
    const signal = this.#latest.start();
    const task = await supplyFor(this.#lesson).drill();
    const drawing = await draw(task.drill.puzzle, this.#wording);
    signal.throwIfAborted();
    const hadFocus = this.#another === document.activeElement;
    [this.#task, this.#isOver, this.#rules.textContent] = [task, false, drawing.rules];
    this.#marking.show(task, drawing);
    this.#hintsTaken = 0;
    this.#restate();
    if (hadFocus) this.#marking.board.focus();
  }

  #nudge() {
    const next = this.#task?.brief.hints[this.#hintsTaken];
    if (!next) return;
    this.#hintsTaken++;
    this.#marking.hinted = this.#indexes(next.cells);
    this.#marking.point(this.#marking.hinted);
    this.#restate();
  }

  /** @param {string[]} cells */
  #indexes(cells) {
    return cells.map((cell) => cellIndex(cell, this.#marking.board.size));
  }

  async #judge() {
    const [{ claim }, { key }] = [this.#marking, this.#lesson];
    /** @type {Verdict} */
    const { judgement, text, cells, figure } = await this.#ask({ call: "judge", claim });
    this.#marking.point(this.#indexes(cells), judgement === "wrong");
    this.#isUnfinished = judgement === "unfinished";
    if (judgement !== "right")
      return this.#present(judgement === "wrong" ? "mistake" : "", [this.#slide([text])]);
    this.#isOver = true;
    noteProgress(key, { right: progressIn(key).right + 1 });
    // The learner has begun in earnest, so the closing puzzle is worth its search.
    if (!progressIn(key).puzzle) supplyFor(this.#lesson).puzzle();
    this.#present("success", [this.#slide([text, figure?.words ?? ""], figure?.picture)]);
    (this.#onward.hidden ? this.#another : this.#onward).focus({ preventScroll: true });
  }

  async #work() {
    /** @type {Figure[]} */
    const figures = await this.#ask({ call: "worked" });
    [this.#isOver, this.#isUnfinished] = [true, false];
    this.#present(
      "",
      figures.map(({ words, picture }) => this.#slide([words ?? ""], picture)),
    );
    this.#slides.next.focus({ preventScroll: true });
  }

  /** @param {object} call */
  #ask(call) {
    return teacher({ ...call, drill: this.#task?.drill, wording: this.#wording }, this.#latest.start());
  }

  /** @param {string[]} paragraphs @param {string | null} [picture] @returns {Slide} */
  #slide(paragraphs, picture) {
    const lines = paragraphs.flatMap((paragraph) => paragraph.split("\n")).filter(Boolean);
    return { title: word("part-drill"), lines, picture: picture ?? undefined };
  }

  /** The task, or the hints that have been taken. */
  #restate() {
    const { task = "", hints = [] } = this.#task?.brief ?? {};
    const taken = hints.slice(0, this.#hintsTaken).map(({ text }) => text);
    this.#isUnfinished = false;
    this.#present("", [this.#slide([taken.length ? taken.join(" ") : task])]);
  }

  /** @param {string} mood @param {Slide[]} slides */
  #present(mood, slides) {
    const { right, isSolved } = progressIn(this.#lesson.key);
    const isPassed = right >= DRILLS_TO_PASS;
    this.#slides.element.dataset.mood = mood;
    this.#slides.show(slides);
    this.element.classList.toggle("over", this.#isOver);
    this.element.classList.toggle("picturing", Boolean(slides[0].picture));
    enable(this.#hint, this.#hintsTaken < (this.#task?.brief.hints.length ?? 0));
    this.#hint.hidden = this.#showMe.hidden = this.#isOver;
    this.#onward.hidden = !(mood === "success" && isPassed && !isSolved);
    this.#another.textContent = word(this.#isOver ? "drill-next" : "drill-skip");
    this.#another.classList.toggle("primary", this.#isOver && this.#onward.hidden && slides.length === 1);
    this.#parts.replaceChildren(partLinks(this.#lesson, "drill"));
    const pips = range(DRILLS_TO_PASS).map((index) => create("i", { class: index < right ? "won" : "" }));
    const said = word(isPassed ? "drill-total" : "drill-score", { right, count: DRILLS_TO_PASS });
    this.#score.replaceChildren(
      ...(isPassed ? [] : pips),
      create("span", { class: isPassed ? "" : "unseen" }, said),
    );
  }
}
