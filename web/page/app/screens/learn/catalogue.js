// Every technique, by family, each with the picture of its example.
import { labelled, wayBack } from "../../components/controls.js";
import { box, create, report } from "../../dom.js";
import { LEARN, techniqueAddress } from "../../lessons.js";
import { word } from "../../words.js";
import { coverOf } from "./frame.js";
import { teacher } from "./teacher.js";

/**
 * @typedef {object} Technique See `Description` in src/present/catalogue.rs.
 * @property {string} id
 * @property {string} name
 * @property {string} family_name
 * @property {number} rating
 * @property {string} idea
 * @property {string} [differs]
 */

/** @param {AbortSignal} signal @returns {Promise<Technique[]>} */
export const techniques = (signal) => teacher({ call: "techniques" }, signal);

/** @param {string} technique @param {AbortSignal} signal @returns {Promise<{picture: string, words: string} | null>} */
export const exampleOf = (technique, signal) => teacher({ call: "example", technique }, signal);

/** @param {import("../../router.js").Visit} visit */
export async function show({ signal }) {
  const [all, covers] = [await techniques(signal), drawWhenSeen(signal)];
  const families = [...new Set(all.map((one) => one.family_name))].map((name) => {
    const members = all.filter((one) => one.family_name === name).map((one) => entry(one, covers));
    return create(
      "section",
      { class: "family" },
      create("h2", {}, name),
      create("ul", { class: "shelf" }, ...members),
    );
  });
  const [search, none] = [create("input", { type: "search" }), create("p", { role: "status" })];
  search.addEventListener("input", () => {
    for (const family of families) sift(family, plain(search.value));
    none.textContent = families.every((family) => family.hidden) ? word("catalogue-none") : "";
  });
  return box(
    "page wide",
    wayBack({ title: word("learn"), address: LEARN }),
    create("h1", {}, word("catalogue")),
    labelled("catalogue-search", search),
    ...families,
    none,
  );
}

/** @param {Technique} technique @param {IntersectionObserver} covers */
function entry({ id, name, idea }, covers) {
  const cover = create("div", { class: "cover", "aria-hidden": "true", "data-technique": id });
  const heading = create("h3", {}, create("a", { href: techniqueAddress(id) }, name));
  covers.observe(cover);
  return create(
    "li",
    { class: "card", "data-names": plain(`${name} ${id}`) },
    cover,
    box("about", heading, create("p", {}, idea)),
  );
}

/** "X wing" must find X-Wing. @param {string} text */
const plain = (text) => text.toLowerCase().replaceAll(/[\s-]/g, "");

/** @param {HTMLElement} family @param {string} sought */
function sift(family, sought) {
  const isNamed = plain(family.firstChild?.textContent ?? "").includes(sought);
  const entries = [...family.querySelectorAll("li")];
  for (const one of entries) one.hidden = !isNamed && !one.dataset.names?.includes(sought);
  family.hidden = entries.every((one) => one.hidden);
}

/** One at a time, and only those that are still in view when their turn comes. @param {AbortSignal} signal */
function drawWhenSeen(signal) {
  /** @type {Set<Element>} */
  const waiting = new Set();
  let isDrawing = false;
  const drawAll = async () => {
    isDrawing = true;
    for (const cover of waiting) {
      observer.unobserve(cover);
      waiting.delete(cover);
      const example = await exampleOf(cover.getAttribute("data-technique") ?? "", signal);
      if (example) cover.append(coverOf(example.picture));
    }
    isDrawing = false;
  };
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) waiting[isIntersecting ? "add" : "delete"](target);
      if (!isDrawing) drawAll().catch(report);
    },
    { rootMargin: "200px" },
  );
  signal.addEventListener("abort", () => observer.disconnect());
  return observer;
}
