// Starts the page, and keeps it in step with its address.
import { generate } from "../whydoku.js";
import { puzzleAt } from "./address.js";
import { board } from "./board.js";
import { prepareDialogs, randomSeed } from "./dialogs.js";
import { Latest, element, field, onClick, report } from "./dom.js";
import { Editor } from "./editor.js";
import { listen } from "./keys.js";
import { Play } from "./play.js";
import { callOptions, changeSettings, settings } from "./settings.js";
import { lastAddress, load, save } from "./storage.js";
import { offerLanguages, translatePage } from "./words.js";
/** @import { Found, Puzzle } from "../whydoku.js" */

const EDITOR_ADDRESS = "#enter";
const [play, editor, opening] = [new Play(), new Editor(), new Latest()];
const isEditing = () => document.body.classList.contains("editing");

/** @param {string} address @param {boolean} isNewVisit Whether Back should return to the present address. */
function arrive(address, isNewVisit) {
  if (location.hash !== address) history[isNewVisit ? "pushState" : "replaceState"](null, "", address);
  document.body.classList.toggle("editing", address === EDITOR_ADDRESS);
  element("trouble").textContent = "";
}

/** @param {Pick<Found, "puzzle"> & Partial<Found> & {address?: string}} found */
async function openGame(
  { puzzle, attempt = {}, symbols = "digits", notes = [], address },
  isNewVisit = true,
) {
  if (symbols !== "digits") changeSettings({ typed: { givens: puzzle.givens, symbols } });
  else if (isNewVisit && settings.typed?.givens === puzzle.givens) changeSettings({ typed: undefined });
  editor.leave();
  await play.open(puzzle, attempt, opening.start(), address);
  arrive(play.game.address, isNewVisit);
  if (notes.length) report(notes.join("; "));
}

/** @param {Puzzle} [puzzle] */
async function openEditor(puzzle) {
  opening.cancel();
  play.leave();
  arrive(EDITOR_ADDRESS, true);
  await editor.open(puzzle);
}

/** A puzzle for someone who has not chosen one. */
async function openWelcome() {
  const [size, level] = settings.children
    ? /** @type {const} */ ([4, "starter"])
    : /** @type {const} */ ([9, "easy"]);
  const [puzzle] = await generate({ size, level, seed: randomSeed() }, callOptions(opening.start()));
  await openGame({ puzzle: { ...puzzle, id: undefined } }, false);
  save("welcome", play.game.address);
}

/** Opens the puzzle at an address; failing that, the last one played or a new one. */
async function openAt(address = "") {
  const signal = opening.start();
  let fault;
  const found =
    (await puzzleAt(address).catch((error) => void (fault = error))) ??
    (await puzzleAt(lastAddress() ?? "").catch(() => undefined));
  signal.throwIfAborted();
  await (found ? openGame(found, false) : openWelcome());
  if (fault) throw fault;
}

const followAddress = () => (location.hash === EDITOR_ADDRESS ? openEditor() : openAt(location.hash));

/** @param {object} changes */
function applySettings(changes) {
  changeSettings(changes);
  document.body.classList.toggle("children", settings.children);
  field("children").checked = settings.children;
  for (const id of /** @type {const} */ (["language", "voice", "symbols"])) field(id).value = settings[id];
  translatePage();
}

/** @param {string} id */
async function changeSetting(id) {
  applySettings({ [id]: id === "children" ? field(id).checked : field(id).value });
  if (id === "symbols") changeSettings({ typed: undefined });
  if (isEditing()) return editor.open();
  const { puzzle, address, timeline } = play.game;
  const isUntouchedWelcome = address === load("welcome") && !timeline.past.length;
  return id === "children" && isUntouchedWelcome ? openWelcome() : openGame({ puzzle, address }, false);
}

listen(() => (isEditing() ? editor : play));
prepareDialogs(() => (isEditing() ? editor.puzzle : play.game.puzzle), openGame);
offerLanguages();
applySettings({});
for (const id of ["children", "language", "voice", "symbols"]) {
  element(id).addEventListener("change", () => changeSetting(id).catch(report));
}
onClick("open-editor", () => openEditor().then(() => element("editor-kind").focus()));
onClick("edit", () => openEditor(play.game.puzzle).then(() => board.focus()));
onClick("editor-play", () => openGame({ puzzle: editor.puzzle }).then(() => board.focus()));
onClick("editor-leave", () => openAt().then(() => board.focus()));
addEventListener("hashchange", () => followAddress().catch(report));
followAddress().catch(report);
