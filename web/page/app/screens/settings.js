// The player's choices, and the list of keys.
import { LANGUAGES, say } from "../../say.js";
import { labelled, link, select, tick, worded } from "../components/controls.js";
import { box, create } from "../dom.js";
import { redraw } from "../router.js";
import { changeSettings, settings } from "../state/settings.js";
import { savedAddresses } from "../state/shelf.js";
import { word } from "../words.js";

export function show() {
  const [last] = savedAddresses();
  return box(
    "page",
    create("h1", {}, word("settings")),
    box(
      "card",
      box("fields", languageField(), choice("theme", worded(["system", "light", "dark"], "theme-"))),
      box(
        "fields for-adults",
        choice("voice", worded(["beginner", "expert"])),
        choice("symbols", worded(["digits", "letters", "colours", "shapes"], "symbols-")),
      ),
      tick("tidy-marks", settings.tidyMarks, (tidyMarks) => changeSettings({ tidyMarks })),
      tick("timer", settings.timer, (timer) => changeSettings({ timer })),
      last ? box("row", link("continue", last, "primary")) : undefined,
    ),
    box(
      "card",
      create("h2", {}, word("keys-title")),
      create("p", {}, word("keys")),
      create("p", {}, word("keys-several")),
    ),
  );
}

/** Each language is named in its own words. */
export function languageField() {
  const field = choice(
    "language",
    LANGUAGES.map((tag) => [tag, say("own-language", {}, tag)]),
  );
  for (const option of field.querySelectorAll("option")) option.lang = option.value;
  return field;
}

/** @param {"language" | "theme" | "voice" | "symbols"} name @param {[string, string][]} choices */
function choice(name, choices) {
  const change = (/** @type {string} */ value) => {
    changeSettings({ [name]: value, ...(name === "symbols" && { typed: undefined }) });
    return redraw();
  };
  return labelled(name, select(choices, settings[name], change));
}
