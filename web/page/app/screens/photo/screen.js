// Help from a picture: takes one, and has its reading checked before the game.
import { readPicture } from "../../../whydoku.js";
import { filePicker, link } from "../../components/controls.js";
import { Latest, box, create, describe } from "../../dom.js";
import { go } from "../../router.js";
import { callOptions } from "../../state/settings.js";
import { word } from "../../words.js";
import { Comparison } from "./comparison.js";
import { straightened } from "./straighten.js";
import { Transcript } from "./transcript.js";
/** @import { Sitting } from "./comparison.js" */

/** A phone that is asked for these hands over its own formats as JPEG. */
const FORMATS = "image/jpeg,image/png,image/webp";

/** The last picture and its corrections, to which Back returns from the game. @type {Sitting | undefined} */
let kept;

/** @param {import("../../router.js").Visit} visit Its `handed` may be a file. */
export async function show({ handed, value, signal: leaving }) {
  if (value && kept) return new Comparison(kept, leaving).start();
  const [work, status] = [new Latest(leaving), create("p", { role: "status", class: "status" })];
  const take = async (/** @type {File} */ file) => {
    const signal = work.start();
    status.replaceChildren(word("photo-reading"));
    try {
      const reading = await readPicture(file, callOptions(signal));
      const canvas = await straightened(file, reading.corners);
      signal.throwIfAborted();
      kept = { reading, canvas, transcript: new Transcript(reading) };
      await go("#photo=check", { replace: true });
    } catch (error) {
      if (!signal.aborted) status.replaceChildren(create("span", { class: "fault" }, describe(error)));
    }
  };
  const camera = filePicker("photo-take", take, { accept: FORMATS, capture: "environment" });
  camera.classList.add("primary", "for-touch");
  const choices = box(
    "row",
    camera,
    filePicker("photo-choose", take, { accept: FORMATS }),
    link("enter", "#enter"),
  );
  const advice = ["photo-text", "photo-advice"].map((id) => create("p", {}, word(id)));
  if (handed) take(handed);
  return box("page", create("h1", {}, word("photo-title")), box("card", ...advice, status, choices));
}
