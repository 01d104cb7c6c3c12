// One entry of the catalogue: the idea, an example, and how to spot it.
import { link, wayBack } from "../../components/controls.js";
import { picture } from "../../components/picture.js";
import { Stage } from "../../components/stage.js";
import { box, create } from "../../dom.js";
import { CATALOGUE, lessonAddress } from "../../lessons.js";
import { word } from "../../words.js";
import { exampleOf, techniques } from "./catalogue.js";
import { teacher } from "./teacher.js";

/** @param {import("../../router.js").Visit} visit */
export async function show({ value, signal }) {
  const technique = (await techniques(signal)).find(({ id }) => id === value);
  if (!technique) throw new Error(word("no-screen"));
  const { id, name, idea, differs = "", rating } = technique;
  const example = await exampleOf(id, signal);
  const { spotting } = await teacher({ call: "unit", source: { technique: id } }, signal);
  const stage = example && new Stage(create("figure", { class: "slide-picture" }, picture(example.picture)));
  const links = box(
    "row",
    link("lesson-link", lessonAddress(id), "primary"),
    link("part-drill", lessonAddress(id, "drill")),
  );
  const about = box(
    "card",
    ...paragraphs(`${idea} ${differs}`),
    ...(example ? [links, create("h2", {}, word("example")), ...paragraphs(example.words)] : []),
    create("h2", {}, word("spotting")),
    ...paragraphs(spotting),
    create("p", { class: "grade" }, word("catalogue-rating", { rating: rating.toFixed(1) })),
  );
  return box(
    example ? "table entry" : "table entry wordy",
    box(
      "caption",
      wayBack({ title: word("catalogue"), address: CATALOGUE }),
      create("h1", {}, name),
      stage?.enlarge,
    ),
    box("playing", stage?.element),
    box("side", about),
  );
}

/** @param {string} text */
const paragraphs = (text) => text.split("\n").map((line) => create("p", {}, line));
