// A puzzle for someone who has not chosen one. The game takes this screen's place at once.
import { box } from "../dom.js";
import { makePuzzles, play } from "../opening.js";
import { settings } from "../state/settings.js";

/** @param {import("../router.js").Visit} visit */
export async function show({ signal }) {
  const [puzzle] = await makePuzzles(
    settings.children ? { size: 4, level: "starter" } : { size: 9, level: "easy" },
    signal,
  );
  await play({ puzzle }, { signal, replace: true });
  return box("page");
}
