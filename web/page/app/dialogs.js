// Making a puzzle, pasting one, and downloading a worksheet.
import { generate, read, worksheet } from "../whydoku.js";
import { draw } from "./board.js";
import { Latest, create, describe, element, onClick } from "./dom.js";
import { SIZES, kindOf, offerKinds, offerSizes } from "./kinds.js";
import { callOptions, settings } from "./settings.js";
import { word, wordedOption } from "./words.js";
/** @import { Found, Level, Puzzle } from "../whydoku.js" */

const LEVELS = ["starter", "easy", "mild", "difficult", "fiendish", "extreme"];
const MOST_FILE_BYTES = 2_000_000;

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** A form in a dialog. Closing it cancels its work. */
class Form {
  /**
   * @param {string} id
   * @param {(signal: AbortSignal) => Promise<string | void>} submit A remark keeps the dialog open.
   * @param {() => void} [prepare]
   */
  constructor(id, submit, prepare) {
    const [dialog, work] = [/** @type {HTMLDialogElement} */ (element(id)), new Latest()];
    this.dialog = dialog;
    onClick(`open-${id}`, () => {
      prepare?.();
      this.say("");
      dialog.showModal();
    });
    dialog.querySelector(".cancel")?.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => work.cancel());
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      this.say(word("working"));
      submit(work.start()).then(
        (remark) => (remark ? this.say(remark) : dialog.close()),
        (error) => describe(error) && this.say(describe(error), "fault"),
      );
    });
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.dialog.querySelector(`[name=${name}]`));
  }

  /** @param {string} text */
  say(text, mood = "") {
    this.dialog.querySelector("[role=status]")?.replaceChildren(create("span", { class: mood }, text));
  }
}

/** The fields for kind, size and level. */
class Order {
  /** @param {Form} form */
  constructor(form) {
    const { content } = /** @type {HTMLTemplateElement} */ (element("order-fields"));
    form.dialog.querySelector(".order")?.append(document.importNode(content, true));
    this.kind = form.field("kind");
    this.size = form.field("size");
    this.level = form.field("level");
    offerKinds(this.kind);
    this.level.append(
      wordedOption("level-any", ""),
      ...LEVELS.map((level) => wordedOption(`level-${level}`, level)),
    );
    this.kind.addEventListener("change", () =>
      offerSizes(this.size, SIZES[this.kind.value], Number(this.size.value)),
    );
  }

  /** Offers more of the same. @param {Puzzle} puzzle */
  suggest(puzzle) {
    this.kind.value = kindOf(puzzle);
    offerSizes(this.size, SIZES[this.kind.value], puzzle.size);
    if (settings.children) this.level.value ||= "starter";
  }

  request() {
    const level = /** @type {Level | undefined} */ (this.level.value || undefined);
    return { kind: this.kind.value, size: Number(this.size.value), level, seed: randomSeed() };
  }
}

/** @param {() => Puzzle} current @param {(found: Pick<Found, "puzzle"> & Partial<Found>) => Promise<void>} open */
export function prepareDialogs(current, open) {
  prepareMake(current, open);
  preparePaste(open);
  prepareWorksheet(current);
}

/** @param {() => Puzzle} current @param {(found: {puzzle: Puzzle}) => Promise<void>} open */
function prepareMake(current, open) {
  const make = async (/** @type {AbortSignal} */ signal) => {
    const [puzzle] = await generate(order.request(), callOptions(signal));
    await open({ puzzle: { ...puzzle, id: undefined } });
  };
  /** @type {Order} */
  const order = new Order(new Form("make", make, () => order.suggest(current())));
}

/** @param {(found: Found) => Promise<void>} open */
function preparePaste(open) {
  const form = new Form("paste", async (signal) => {
    const all = await read(text.value, callOptions(signal));
    number.max = String(all.length);
    if (all.length > 1 && choice.hidden) {
      choice.hidden = false;
      throw new Error(word("paste-several", { count: all.length }));
    }
    const found = all[choice.hidden ? 0 : number.valueAsNumber - 1] ?? { error: word("paste-nothing") };
    if ("error" in found) throw new Error(found.error);
    await open(found);
  });
  const [text, file, number] = ["text", "file", "number"].map((name) => form.field(name));
  const choice = /** @type {HTMLElement} */ (number.parentElement);
  const reset = () => {
    [choice.hidden, number.value, number.max] = [true, "1", ""];
  };
  text.addEventListener("input", reset);
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    text.value = pasted;
    reset();
    form.dialog.showModal();
    text.form?.requestSubmit();
  });
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    if (chosen.size > MOST_FILE_BYTES) return form.say(word("paste-too-large"), "fault");
    text.value = await chosen.text();
    reset();
  });
}

/** @param {() => Puzzle} current */
function prepareWorksheet(current) {
  const download = async (/** @type {AbortSignal} */ signal) => {
    const count = Number(form.field("count").value);
    const puzzles = count ? await generate(order.request(), { ...callOptions(signal), count }) : [current()];
    const paper = form.field("paper").value === "letter" ? "letter" : "a4";
    const title = form.field("heading").value.toWellFormed();
    const { symbols } = await draw(puzzles[0]);
    const sheet = await worksheet(puzzles, { ...callOptions(signal), title, paper, symbols, orHtml: true });
    const [href, isHtml] = [URL.createObjectURL(sheet), sheet.type === "text/html"];
    create("a", { href, download: isHtml ? "worksheet.html" : "worksheet.pdf" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return isHtml ? word("sheet-is-html") : undefined;
  };
  const showOrder = () => (element("worksheet-order").hidden = form.field("count").value === "0");
  /** @type {Form} */
  const form = new Form("worksheet", download, () => {
    form.field("heading").defaultValue = word("kind-classic");
    order.suggest(current());
    showOrder();
  });
  const order = new Order(form);
  form.field("count").addEventListener("change", showOrder);
}
