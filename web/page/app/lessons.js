// Where the page sends a player to learn.

export const LEARN = "#learn";

/** @param {string} technique Its id. */
export const lessonAddress = (technique) => `#techniques=${encodeURIComponent(technique)}`;
