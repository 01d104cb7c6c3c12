// The engine that teaches, and what it says of courses and lessons. See web/engine/engines/teacher.rs.
import { Pool } from "../../../pool.js";
import { CATALOGUE, courseAddress, lessonAddress } from "../../lessons.js";
import { DRILLS_TO_PASS, progressIn } from "../../state/progress.js";
import { callOptions, settings } from "../../state/settings.js";
import { word } from "../../words.js";
/** @import { Options, Symbols } from "../../../whydoku.js" */
/** @import { Part } from "../../lessons.js" */

/**
 * @typedef {object} Unit See `Unit` in src/teach/unit.rs.
 * @property {string} title
 * @property {string | null} technique
 * @property {boolean} has_puzzle
 * @property {string | null} spotting
 * @property {Options["voice"]} voice
 * @property {Symbols} symbols
 *
 * @typedef {object} Place
 * @property {string} key As in an address.
 * @property {object} source How the engine knows it.
 * @property {{title: string, address: string}} parent Its course, or the catalogue.
 * @property {string} next The address of what follows it.
 *
 * @typedef {Unit & Place} Lesson
 * @typedef {{name: string, title: string, introduction: string, lessons: Lesson[]}} Course
 * @typedef {{words: string | null, picture: string | null}} Figure
 */

const pool = new Pool("lessons", new URL("../../../lessons.wasm", import.meta.url));

/** @param {object} call @param {AbortSignal} [signal] */
export const teacher = (call, signal) => pool.json(call, callOptions(signal));

/** @param {AbortSignal} signal @returns {Promise<Course[]>} */
export async function courses(signal) {
  /** @type {(Course & {units: Unit[]})[]} */
  const all = await teacher({ call: "courses" }, signal);
  return all.map(({ name, title, introduction, units }) => {
    const parent = { title, address: courseAddress(name) };
    const lessons = units.map((unit, index) => ({
      ...unit,
      key: `${name}/${index + 1}`,
      source: { course: name, index },
      parent,
      next: index + 1 < units.length ? lessonAddress(`${name}/${index + 2}`) : parent.address,
    }));
    return { name, title, introduction, lessons };
  });
}

/**
 * A technique leads to its lesson in a course for this player's age, if there is one.
 * @param {string} key @param {AbortSignal} signal @returns {Promise<Lesson>}
 */
export async function lessonAt(key, signal) {
  const lessons = (await courses(signal)).flatMap((course) => course.lessons);
  const own = lessons.filter((lesson) => lesson.key === key || lesson.technique === key);
  const found = own.find((lesson) => isForChild(lesson) === settings.children) ?? own[0];
  if (found) return found;
  if (key.includes("/")) throw new Error(word("no-screen"));
  const [source, parent] = [{ technique: key }, { title: word("catalogue"), address: CATALOGUE }];
  return { ...(await teacher({ call: "unit", source }, signal)), key, source, parent, next: CATALOGUE };
}

/** @param {Unit} unit */
export const isForChild = ({ voice }) => voice === "child";

/** The parts that a lesson has, in order. @param {Lesson} lesson @returns {{part: Part, isDone: boolean}[]} */
export function partsOf({ key, technique, has_puzzle }) {
  const { isRead, right, isSolved } = progressIn(key);
  /** @type {[Part, unknown, boolean][]} */
  const parts = [
    ["lesson", true, isRead || right >= DRILLS_TO_PASS],
    ["drill", technique, right >= DRILLS_TO_PASS],
    ["finish", has_puzzle, isSolved],
  ];
  return parts.filter(([, has]) => has).map(([part, , isDone]) => ({ part, isDone }));
}

/** Where to go on with a lesson; nowhere if it is done. @param {Lesson} lesson */
export function whereToResume(lesson) {
  const open = partsOf(lesson).find(({ isDone }) => !isDone);
  return open && lessonAddress(lesson.key, open.part);
}
