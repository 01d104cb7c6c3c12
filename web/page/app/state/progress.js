// What a learner has done in each lesson, by the lesson's key.
import { load, save } from "./storage.js";

/**
 * @typedef {object} Progress
 * @property {number} card The one last seen.
 * @property {number[]} answered The cards whose questions have been.
 * @property {boolean} isRead
 * @property {number} right Drills answered without being shown.
 * @property {boolean} isSolved The closing puzzle.
 * @property {string} [puzzle] The address of that puzzle.
 * @property {string} [title] Of the lesson.
 * @property {string} [next] The address of what follows the lesson.
 */

const PROGRESS_KEY = "lessons";
export const DRILLS_TO_PASS = 3;

/** @returns {Record<string, Partial<Progress>>} */
export const allProgress = () => load(PROGRESS_KEY) ?? {};

/** @param {string} key @returns {Progress} */
export const progressIn = (key) => ({
  card: 0,
  answered: [],
  isRead: false,
  right: 0,
  isSolved: false,
  ...allProgress()[key],
});

/** @param {string} key @param {Partial<Progress>} news */
export function noteProgress(key, news) {
  save(PROGRESS_KEY, { ...allProgress(), [key]: { ...progressIn(key), ...news } });
}

/** The lesson that a game closes, if any. @param {string} address */
export function lessonClosedBy(address) {
  const key = Object.keys(allProgress()).find((one) => progressIn(one).puzzle === address);
  return key === undefined ? undefined : { key, ...progressIn(key) };
}

/** Takes in the progress of an exported file, and loses none of what is here. @param {unknown} imported */
export function mergeProgress(imported) {
  for (const [key, theirs] of Object.entries(imported ?? {})) {
    const { isRead, right, isSolved } = progressIn(key);
    noteProgress(key, {
      isRead: isRead || theirs?.isRead === true,
      right: Math.max(right, Number(theirs?.right) || 0),
      isSolved: isSolved || theirs?.isSolved === true,
    });
  }
}
