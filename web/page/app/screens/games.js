// The saved games, and moving them to another browser as a file.
import { puzzleAt } from "../address.js";
import { draw } from "../components/board.js";
import { button, filePicker } from "../components/controls.js";
import { box, create, download } from "../dom.js";
import { titleOf } from "../kinds.js";
import { Game } from "../state/game.js";
import { allProgress, mergeProgress } from "../state/progress.js";
import { deleteGame, loadGame, saveGame, savedAddresses } from "../state/shelf.js";
import { onChangeElsewhere } from "../state/storage.js";
import { word } from "../words.js";
import { givensOf } from "../cells.js";
import { asClock } from "./play/clock.js";

const FORMAT = "whydoku-games-1";

/** @param {import("../router.js").Visit} visit */
export async function show({ signal }) {
  const [list, status] = [
    create("ul", { class: "games" }),
    create("p", { role: "status", class: "status", tabindex: "-1" }),
  ];
  const refresh = async () => {
    const rows = (await Promise.all(savedAddresses().map((address) => row(address, remove)))).filter(
      (one) => one !== undefined,
    );
    list.replaceChildren(...(rows.length ? rows : [create("li", {}, word("games-none"))]));
  };
  const remove = async (/** @type {string} */ address) => {
    const game = loadGame(address);
    deleteGame(address);
    const undo = button("undo", () => {
      saveGame(address, game);
      status.replaceChildren();
      return refresh();
    });
    status.replaceChildren(word("games-deleted"), " ", undo);
    status.focus();
    await refresh();
  };
  const take = async (/** @type {File} */ file) => {
    status.textContent = word("games-imported", await importGames(await file.text()));
    await refresh();
  };
  onChangeElsewhere("recent", refresh, signal);
  await refresh();
  const files = box("row", button("export", exportGames), filePicker("import", take));
  return box(
    "page",
    create("h1", {}, word("games")),
    box("card", create("p", {}, word("games-text")), files, status, list),
  );
}

/** @param {string} address @param {(address: string) => unknown} remove */
async function row(address, remove) {
  const { puzzle } = await puzzleAt(address).catch(() => ({ puzzle: undefined }));
  if (!puzzle) return undefined;
  const [saved, title] = [loadGame(address), titleOf(puzzle)];
  const open = givensOf(puzzle).flatMap((given, cell) =>
    given ? [] : (saved?.timeline?.now?.entries?.[cell] ?? 0),
  );
  const progress = word("games-progress", { filled: open.filter(Boolean).length, count: open.length });
  const time = saved?.seconds?.played >= 1 ? ` · ${asClock(saved.seconds.played)}` : "";
  return create(
    "li",
    {},
    create("a", { href: address }, create("strong", {}, title), create("span", {}, progress + time)),
    button("delete", () => remove(address), {
      "aria-label": word("titled", { title: word("delete"), name: title }),
      "data-once": "",
    }),
  );
}

function exportGames() {
  const games = savedAddresses().map((address) => ({ ...loadGame(address), address }));
  download(
    new Blob([JSON.stringify({ format: FORMAT, games, lessons: allProgress() })], {
      type: "application/json",
    }),
    "whydoku-games.json",
  );
}

/** @param {string} text */
async function importGames(text) {
  const file = await new Response(text).json().catch(() => undefined);
  if (file?.format !== FORMAT || !Array.isArray(file.games)) throw new Error(word("games-not-ours"));
  mergeProgress(file.lessons);
  let imported = 0;
  // The latest is saved last, and so stays first.
  for (const saved of file.games.toReversed())
    imported += await importGame(saved).then(
      () => 1,
      () => 0,
    );
  return { imported, count: file.games.length };
}

/** Work that is here already stays one Undo away. @param {any} saved */
async function importGame(saved) {
  const address = String(saved.address);
  const { puzzle } = await puzzleAt(address);
  const game = new Game(puzzle, address, await draw(puzzle));
  game.update(() => {
    if (game.isBegun) game.timeline.push(game.sheet.restored(saved.timeline.now));
    else game.restore(saved);
    game.bookmark = undefined;
  });
}
