// The first screen: the three things that the page is for.
import { link } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { box, create } from "../dom.js";
import { LEARN } from "../lessons.js";
import { savedAddresses } from "../state/shelf.js";
import { word } from "../words.js";
import { languageField } from "./settings.js";

export function show() {
  const [last] = savedAddresses();
  return box(
    "page home",
    box(
      "welcome",
      create("h1", {}, word("home-title")),
      create("p", {}, word("home-text")),
      box(
        "row",
        last ? link("continue", last, "primary") : undefined,
        link("start", "#start", last ? "" : "primary"),
      ),
    ),
    box(
      "uses",
      use("help", "hint", link("photo", "#photo"), link("paste", "#open"), link("enter", "#enter")),
      use("learn", "learn", link("home-learn-go", LEARN)),
      use("make", "print", link("make", "#new"), link("worksheet", "#print")),
    ),
    box("small-print", create("p", {}, word("home-private")), languageField()),
  );
}

/** @param {string} name @param {string} picture @param {Element[]} links */
function use(name, picture, ...links) {
  const heading = create("h2", {}, icon(picture), word(`home-${name}`));
  return create(
    "section",
    { class: "card" },
    heading,
    create("p", {}, word(`home-${name}-text`)),
    box("row", ...links),
  );
}
