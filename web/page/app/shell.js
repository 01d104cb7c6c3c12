// The bar at the top of every screen, and the settings that colour the whole page.
import { iconLink, tick } from "./components/controls.js";
import { create, part } from "./dom.js";
import { go, redraw } from "./router.js";
import { changeSettings, settings } from "./state/settings.js";
import { word } from "./words.js";
import { LEARN } from "./lessons.js";

/** On these screens, turning Children on leads to a small puzzle. Elsewhere an adult is at work. */
const LEADS_TO_START = /^(#?$|#puzzle=|#packed=)/;

export function drawShell() {
  const root = document.documentElement;
  [root.lang, root.dataset.theme] = [settings.language, settings.theme];
  root.classList.toggle("children", settings.children);
  const hadFocus = document.activeElement?.id === "children";
  const children = tick("children", settings.children, switchChildren);
  children.control?.setAttribute("role", "switch");
  const logo = create("img", { src: "icon.svg", alt: "", width: "28", height: "28" });
  part("header").replaceChildren(
    create(
      "a",
      { href: "#", class: "brand", "aria-label": word("home") },
      logo,
      create("span", {}, "whydoku"),
    ),
    create(
      "nav",
      { "aria-label": word("menu") },
      iconLink("make", "#new"),
      iconLink("learn", LEARN),
      iconLink("games", "#games"),
      iconLink("settings", "#settings"),
    ),
    children,
  );
  if (hadFocus) children.control?.focus();
}

/** @param {boolean} children */
function switchChildren(children) {
  changeSettings({ children });
  return children && LEADS_TO_START.test(location.hash) ? go("#start") : redraw();
}
