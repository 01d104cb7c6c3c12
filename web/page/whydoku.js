// The JavaScript API; docs/web.md describes it. Every function runs in a worker, takes a `signal`
// that cancels it, and rejects with an Error that names the cause.
import { engine, pdfWriter, pictureReader } from "./engine.js";
import { say } from "./say.js";

/**
 * @typedef {object} Constraint As in docs/json.md.
 * @property {string} type
 * @property {string} [cell]
 * @property {string[]} [cells]
 * @property {string[]} [circle]
 * @property {string} [house]
 * @property {number} [value]
 * @property {number} [sum]
 * @property {number} [min]
 * @property {string[]} [marks]
 *
 * @typedef {object} Puzzle As in docs/formats.md.
 * @property {string} [id]
 * @property {number} size
 * @property {[number, number] | null} [box]
 * @property {string} [regions]
 * @property {string} [givens]
 * @property {string[]} [candidates]
 * @property {Constraint[]} [constraints]
 * @property {boolean} [dots] False prints differences as numbers, even if all are 1.
 *
 * @typedef {object} Attempt What a player has written, cell by cell in reading order.
 * @property {number[]} [entries] 0 for none.
 * @property {number[][]} [marks]
 * @property {boolean} [partial_marks] A digit that is not marked has not been ruled out.
 *
 * @typedef {"digits" | "letters" | "colours" | "shapes"} Symbols
 * @typedef {"en" | "ms" | "zh"} Language Malay and Chinese are machine-translated, and fetched at first use.
 * @typedef {{signal?: AbortSignal, language?: Language}} Common
 * @typedef {Common & {voice?: "child" | "beginner" | "expert", symbols?: Symbols}} Options
 * @typedef {"starter" | "easy" | "mild" | "difficult" | "fiendish" | "extreme"} Level
 * @typedef {"solved" | "answered" | "stuck" | "no-solution" | "multiple-solutions"} Status
 * @typedef {{cell: string, digit: number}} Candidate
 *
 * @typedef {object} Step As in docs/json.md, which lists the rest of its fields.
 * @property {string} technique
 * @property {string} name
 * @property {number} rating
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {boolean} [key] Whether a walk-through would show it.
 * @property {string} text
 *
 * @typedef {object} Grade
 * @property {number} [stars] From 1 to 5, in halves.
 * @property {[number, number]} [minutes] The range in which most people finish.
 * @property {Level} level
 * @property {number} rating
 * @property {string | null} hardest
 * @property {number} [effort]
 * @property {Record<string, number>} techniques
 *
 * @typedef {object} Explanation
 * @property {Status} status
 * @property {string | null} solution
 * @property {string[]} [differ] The cells in which two solutions differ.
 * @property {string[]} solution_pictures An SVG of each of those two solutions; else none.
 * @property {Grade} [grade]
 * @property {string} [summary] How hard it is, where it sticks, and which moves crack it.
 * @property {Step[]} steps
 * @property {string[]} pictures An SVG for each step.
 * @property {string} text The conclusion.
 *
 * @typedef {object} Hint
 * @property {Status} status
 * @property {"mistake" | "step" | "solved"} [kind]
 * @property {number} depth
 * @property {string} text
 * @property {Candidate[]} mistakes
 * @property {string} [house]
 * @property {string} [technique]
 * @property {Step[]} [steps] At depth 4.
 * @property {string[]} pictures An SVG for each step at depth 4; without steps, one at most.
 *
 * @typedef {{puzzle: Puzzle, attempt: Attempt, symbols: Symbols, notes: string[]}} Found
 * @typedef {{kind?: string, size?: number, level?: Level, needs?: string, seed?: number}} Request
 *
 * @typedef {object} Reading As in docs/photos.md.
 * @property {Puzzle} puzzle
 * @property {number[]} entries
 * @property {number[][]} marks
 * @property {{cell: string, reason: string, text: string}[]} doubts
 * @property {string[]} unread_handwriting
 * @property {string[]} unread_rules
 * @property {boolean} has_one_solution
 * @property {boolean} has_other_grids
 * @property {[number, number][]} corners
 * @property {number} rotation
 * @property {string[]} notes All that the person should be told.
 * @property {string[]} warnings Those of the notes that no correction of a cell can answer.
 */

const MOST_PICTURE_MEGABYTES = 100;

/**
 * Every puzzle in some text of any format. One that cannot be read gives an `error` in its place.
 * @param {string} text @param {Common} [options]
 * @returns {Promise<(Found | {error: string})[]>}
 */
export function read(text, { signal, language } = {}) {
  return engine({ call: "read", text: text.toWellFormed() }, { signal, language });
}

/**
 * The puzzle in a JPEG, PNG or WebP, with what the player has written. The first call loads the picture reader.
 * Any reading may be wrong, so show it to the person, with its `notes`.
 * @param {Blob} file @param {Common} [options]
 * @returns {Promise<Reading>}
 */
export async function readPicture(file, { signal, language } = {}) {
  if (file.size > MOST_PICTURE_MEGABYTES * 2 ** 20)
    throw new Error(say("photo-too-large", { limit: MOST_PICTURE_MEGABYTES }, language));
  return pictureReader.json({}, { signal, language, file });
}

/**
 * The whole solve, step by step.
 * @param {Puzzle} puzzle @param {Options} [options]
 * @returns {Promise<Explanation>}
 */
export function explain(puzzle, { signal, language, ...wording } = {}) {
  return engine({ call: "explain", puzzle, wording }, { signal, language });
}

/**
 * Mistakes first, else the next step.
 * @param {Puzzle} puzzle @param {Attempt} attempt
 * @param {number} depth 1 where to look, 2 the technique, 3 the pattern, 4 the reason and result.
 * @param {Options} [options]
 * @returns {Promise<Hint>}
 */
export function hint(puzzle, attempt, depth, { signal, language, ...wording } = {}) {
  return engine({ call: "hint", puzzle, attempt, depth, wording }, { signal, language });
}

/**
 * Null if all is right so far; else the whole hint about a mistake, a finished grid or a faulty puzzle.
 * @param {Puzzle} puzzle @param {Attempt} attempt @param {Options} [options]
 * @returns {Promise<Hint | null>}
 */
export function check(puzzle, attempt, { signal, language, ...wording } = {}) {
  return engine({ call: "check", puzzle, attempt, wording }, { signal, language });
}

/**
 * The few steps that settle one cell, starting from the player's right entries in the other cells.
 * @param {Puzzle} puzzle @param {Attempt} attempt @param {string} question `r5c3` or `r5c3=4`.
 * @param {Options} [options]
 * @returns {Promise<Explanation>}
 */
export function why(puzzle, attempt, question, { signal, language, ...wording } = {}) {
  return engine({ call: "why", puzzle, attempt, question, wording }, { signal, language });
}

/**
 * How hard a puzzle is. A faulty puzzle has only its `status`.
 * @param {Puzzle} puzzle @param {Common} [options]
 * @returns {Promise<{status: Status, text: string | null} & Partial<Grade>>}
 */
export function grade(puzzle, { signal, language } = {}) {
  return engine({ call: "grade", puzzle }, { signal, language });
}

/**
 * New puzzles. The same seed gives the same puzzles as the command does.
 * @param {Request} request @param {Common & {count?: number}} [options]
 * @returns {Promise<Puzzle[]>}
 */
export function generate(request, { signal, language, count = 1 } = {}) {
  return engine({ call: "generate", request, count }, { signal, language });
}

/**
 * A PDF of the puzzles with their answers. The first call loads the PDF writer.
 * With `orHtml`, a sheet whose script the writer's fonts lack, such as Chinese, comes as HTML to print.
 * @param {Puzzle[]} puzzles
 * @param {Common & {title?: string, symbols?: Symbols, paper?: "a4" | "letter", orHtml?: boolean}} [options]
 * @returns {Promise<Blob>}
 */
export async function worksheet(puzzles, { signal, language, ...sheet } = {}) {
  // The PDF writer is kept small by having no solver to grade with.
  const graded = await Promise.all(
    puzzles.map(async (puzzle) => ({ ...puzzle, grade: await grade(puzzle, { signal, language }) })),
  );
  const bytes = await pdfWriter.run({ ...sheet, puzzles: graded }, { signal, language });
  const isPdf = new TextDecoder().decode(bytes.subarray(0, 4)) === "%PDF";
  return new Blob([bytes], { type: isPdf ? "application/pdf" : "text/html" });
}
