// A puzzle in play.
import { grade } from "../../../whydoku.js";
import { addressOf, linkTo, partsOf, puzzleAt } from "../../address.js";
import { draw } from "../../components/board.js";
import { button, link, tick, wayBack } from "../../components/controls.js";
import { Stage } from "../../components/stage.js";
import { announce, box, create, report } from "../../dom.js";
import { FAULTS, titleOf } from "../../kinds.js";
import { lessonAddress } from "../../lessons.js";
import { go } from "../../router.js";
import { Game } from "../../state/game.js";
import { lessonClosedBy } from "../../state/progress.js";
import { callOptions, changeSettings, settings } from "../../state/settings.js";
import { loadGame } from "../../state/shelf.js";
import { word } from "../../words.js";
import { Table } from "./table.js";
/** @import { Found, Puzzle, Symbols } from "../../../whydoku.js" */
/** @import { Visit } from "../../router.js" */

/** Where the picture has no room beside the grid. The same is in styles/screens.css. */
const NARROW = matchMedia("(max-width: 48rem)");

/** @param {Visit} visit Its `handed` may be the puzzle as it was read, with an attempt. */
export async function show(visit) {
  const { signal } = visit;
  const game = await openGame(visit);
  const table = new Table(game, signal);
  const { board, help, tools } = table;
  const [stage, graded] = [
    new Stage(board.element),
    create("p", { class: "grade for-adults" }, word("grading")),
  ];
  const caption = box("caption", ...heading(game), table.clock.element);
  const screen = box(
    "table play",
    caption,
    box("playing", stage.element, tools.palette, table.keypad.element, tools.element),
    box("side", help.element, about(table, graded)),
  );
  const arrange = () => {
    screen.classList.toggle("helping", help.isOpen);
    screen.classList.toggle("picturing", help.showsPicture);
    screen.classList.toggle("finished", game.isFull && help.slides.element.dataset.mood === "success");
    const { figure, element } = help.slides;
    const home = NARROW.matches ? stage.element : element;
    if (home.lastChild !== figure) home.append(figure);
    // On a phone an answer takes the caption's room.
    const bar = NARROW.matches && help.isOpen ? help.slides.tools : caption;
    if (stage.enlarge.parentNode !== bar)
      bar.insertBefore(stage.enlarge, bar === caption ? null : bar.firstChild);
  };
  help.onChange = arrange;
  NARROW.addEventListener("change", arrange, { signal });
  table.refresh();
  arrange();
  // Asked first, the help gets the worker that is already warm.
  if (game.bookmark) help.ask(game.bookmark).catch(report);
  showGrade(game.puzzle, graded, signal).catch(report);
  return screen;
}

/** A puzzle that closes a lesson is named for it, and leads back to it. @param {Game} game */
function heading({ puzzle, address }) {
  const { key, title } = lessonClosedBy(address) ?? {};
  if (!key || !title) return [create("h1", {}, titleOf(puzzle))];
  const name = word("titled", { title: word("part-finish"), name: title });
  return [wayBack({ title, address: lessonAddress(key) }), create("h1", {}, name)];
}

/** @param {Visit} visit */
async function openGame({ address: link, handed, isRedraw, signal }) {
  const { address: from, manner } = partsOf(link);
  /** @type {Pick<Found, "puzzle"> & Partial<Found>} */
  const { puzzle, attempt, symbols = "digits", notes = [] } = handed ?? (await puzzleAt(from));
  signal.throwIfAborted();
  if (!isRedraw) adoptManner(puzzle, manner ?? symbols, Boolean(handed));
  // A game saved at this link keeps it, since browsers pack one puzzle differently.
  const [drawing, address] = await Promise.all([draw(puzzle), loadGame(from) ? from : addressOf(puzzle)]);
  signal.throwIfAborted();
  const game = new Game(puzzle, address, drawing);
  game.update(() => {
    if (!attempt?.entries?.length) return;
    game.timeline.push(game.sheet.adopted(attempt));
    game.bookmark = undefined;
  });
  history.replaceState(null, "", linkTo(address, settings.children ? "children" : drawing.symbols));
  if (notes.length) report(notes.join("; "));
  return game;
}

/** A puzzle opens as it looked to whoever sent it. @param {Puzzle} puzzle @param {string} manner @param {boolean} isNew */
function adoptManner({ givens }, manner, isNew) {
  if (manner === "children") changeSettings({ children: true });
  else if (manner !== "digits")
    changeSettings({ typed: { givens, symbols: /** @type {Symbols} */ (manner) } });
  else if (isNew && settings.typed?.givens === givens) changeSettings({ typed: undefined });
}

/** The rules, and what is done to the whole game. @param {Table} table @param {Element} graded */
function about(table, graded) {
  const { game } = table;
  const complete = tick("complete-marks", false, (isOn) =>
    table.write((now) => ({ ...now, partial_marks: !isOn })),
  );
  complete.classList.add("for-adults");
  table.onRefresh = () => Object.assign(complete.control ?? {}, { checked: !game.written.partial_marks });
  const share = button("share", () => copyLink(share));
  return create(
    "section",
    { class: "card about" },
    create("h2", {}, word("rules")),
    create("p", { class: "rules" }, game.drawing.rules),
    graded,
    box(
      "row",
      button("fill", () => table.write((now) => game.sheet.filled(now)), { class: "for-adults" }),
      button("restart", () => table.restart()),
      share,
      link("worksheet", "#print=last"),
      button("edit", () => go("#enter", { handed: game.puzzle }), { class: "for-adults" }),
    ),
    complete,
  );
}

/** @param {Puzzle} puzzle @param {Element} place @param {AbortSignal} signal */
async function showGrade(puzzle, place, signal) {
  const { status, text } = await grade(puzzle, callOptions(signal));
  place.textContent = text;
  if (FAULTS.includes(status)) report(word("fault-advice", { fault: word(status), button: word("solve") }));
}

/** @param {Element} share */
async function copyLink(share) {
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    throw new Error(word("copy-refused"));
  }
  share.textContent = word("copied");
  announce(word("copied"));
  setTimeout(() => (share.textContent = word("share")), 2000);
}
