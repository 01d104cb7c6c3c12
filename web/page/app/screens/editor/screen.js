// Entering a puzzle by hand.
import { button, labelled } from "../../components/controls.js";
import { Stage } from "../../components/stage.js";
import { box, create } from "../../dom.js";
import { play } from "../../opening.js";
import { word } from "../../words.js";
import { blank } from "./draft.js";
import { Editor } from "./editor.js";

/** @param {import("../../router.js").Visit} visit Its `handed` may be a puzzle to edit; by default, the last draft. */
export async function show({ handed, signal }) {
  const editor = new Editor(signal);
  const { drafting } = editor;
  await (handed
    ? drafting.change(() => ({ puzzle: handed }))
    : drafting.refresh().catch(() => drafting.change(() => blank(9))));
  const stage = new Stage(editor.board.element);
  const start = async () => {
    await drafting.refresh();
    const { puzzle, pieces } = editor.draft;
    if (pieces?.length)
      throw new Error(word("editor-regions", { number: pieces.length, count: puzzle.size }));
    await play({ puzzle }, { signal });
  };
  const clear = () => editor.change(({ puzzle }) => blank(puzzle.size));
  return box(
    "table editor",
    box(
      "caption",
      create("h1", {}, word("editor-title")),
      labelled("tool", editor.tool),
      labelled("size", editor.size),
      stage.enlarge,
    ),
    box(
      "playing",
      editor.status,
      stage.element,
      editor.adder,
      editor.sides,
      editor.keypad.element,
      editor.tools,
    ),
    box(
      "side",
      box(
        "card",
        box("row", button("play", start, { class: "primary" }), button("clear", clear)),
        editor.how,
      ),
      create("fieldset", { class: "card" }, create("legend", {}, word("editor-rules")), ...editor.rules),
    ),
  );
}
