// Opening a puzzle from elsewhere. Text and files come here from the form, the clipboard or a drop.
import { read } from "../../whydoku.js";
import { addressIn } from "../address.js";
import { filePicker, labelled } from "../components/controls.js";
import { Form } from "../components/form.js";
import { create } from "../dom.js";
import { isPicture, openAnything, play } from "../opening.js";
import { go } from "../router.js";
import { callOptions } from "../state/settings.js";
import { word } from "../words.js";

const MOST_FILE_BYTES = 2_000_000;

/** @param {File} file */
async function textOf(file) {
  if (file.size > MOST_FILE_BYTES) throw new Error(word("paste-too-large"));
  return file.text();
}

/** @param {import("../router.js").Visit} visit Its `handed` may be text or a file. */
export function show(visit) {
  const text = create("textarea", { rows: "8", wrap: "off", spellcheck: "false", autocapitalize: "off" });
  const number = create("input", { type: "number", min: "1", value: "1", required: "" });
  const choice = labelled("paste-which", number);
  const forgetChoice = () => ([choice.hidden, number.value, number.max] = [true, "1", ""]);

  const open = async (/** @type {AbortSignal} */ signal) => {
    const [link, replace] = [addressIn(text.value), Boolean(visit.handed)];
    if (link) return go(link, { replace });
    const all = await read(text.value, callOptions(signal));
    if (all.length > 1 && choice.hidden) {
      [choice.hidden, number.max] = [false, String(all.length)];
      throw new Error(word("paste-several", { count: all.length }));
    }
    const found = all[number.valueAsNumber - 1] ?? { error: word("paste-nothing") };
    if ("error" in found) throw new Error(found.error);
    await play(found, { signal, replace });
  };
  const take = (/** @type {string | File} */ source) =>
    form.run(async (signal) => {
      text.value = typeof source === "string" ? source : await textOf(source);
      forgetChoice();
      await open(signal);
    });

  const about = { title: "paste-title", action: "open", signal: visit.signal };
  const form = new Form(about, open, labelled("paste-text", text), choice);
  form.actions.append(
    filePicker("paste-file", (file) => (isPicture(file) ? openAnything(file) : take(file))),
  );
  text.addEventListener("input", forgetChoice);
  forgetChoice();
  if (visit.handed) take(visit.handed);
  return form.element;
}
