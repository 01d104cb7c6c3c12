// Where the page sends a player to learn.

export const LEARN = "#learn";
export const CATALOGUE = "#techniques";

/** @typedef {"lesson" | "drill" | "finish"} Part The cards, the drills, or the closing puzzle. */

/** @param {string} key `COURSE/NUMBER`, or a technique's id. @param {Part} part */
export const lessonAddress = (key, part = "lesson") => `#${part}=${key}`;

/** @param {string} name */
export const courseAddress = (name) => `#course=${name}`;

/** @param {string} id */
export const techniqueAddress = (id) => `#technique=${id}`;
