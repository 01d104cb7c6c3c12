// The engine's pictures as elements. They are drawn for paper, so each colour gets a twin for the dark.

/** The rules call these by their colours, so they keep them. See src/present/render/marks.rs and glyphs.rs. */
const DOTS = 'g[fill="#ffffff"][stroke-width="1.6"] > circle[r="6"], g[stroke="#ffffff"] > circle[r="6.4"]';
const TILES = ["#e03131", "#2f9e44", "#1c64d8", "#ffd92b", "#8f44c4", "#ff8c1a", "#ffa8cf", "#35d0c8"];
/** The ninth tile is white, and the only white shape with six corners. */
const WHITE_TILE = /^M[^A-Za-z]+([LVH][^A-Za-z]+){5}z$/;

/** What white and black become: `--card` and `--ink` in styles/base.css. */
const [GROUND, INK] = [
  [27, 32, 40],
  [245, 247, 250],
];

/** @param {string} source An SVG. */
export function picture(source) {
  const made = document.adoptNode(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
  const dots = new Set([...made.querySelectorAll(DOTS)].map((dot) => dot.parentNode));
  for (const shape of /** @type {NodeListOf<SVGElement>} */ (made.querySelectorAll("[fill], [stroke]"))) {
    if (dots.has(shape)) continue;
    for (const paint of ["fill", "stroke"]) {
      const colour = shape.getAttribute(paint) ?? "";
      if (!colour.startsWith("#") || (paint === "fill" && isTile(shape, colour))) continue;
      shape.style.setProperty(paint, `light-dark(${colour}, ${darkTwin(colour)})`);
    }
  }
  return made;
}

/** A tile without its ground, and silent, since its cell or key has a label. @param {string} tile */
export function tileOf(tile) {
  const shape = picture(tile);
  shape.querySelector(":scope > path")?.remove();
  shape.setAttribute("aria-hidden", "true");
  return shape;
}

/** @param {Element} shape @param {string} fill */
function isTile(shape, fill) {
  if (fill !== "#ffffff") return TILES.includes(fill);
  return shape.hasAttribute("stroke") && WHITE_TILE.test(shape.firstElementChild?.getAttribute("d") ?? "");
}

/** The same hue, as far from the dark ground as it was from white. @param {string} colour */
function darkTwin(colour) {
  const full = colour === "#fff" ? "#ffffff" : colour;
  const channels = [1, 3, 5].map((start) => parseInt(full.slice(start, start + 2), 16) / 255);
  const brightness = 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2];
  // The eye tells dark tints apart less well than pale ones, so the curve lifts them.
  const shift = (1 - brightness) ** 0.8 - brightness;
  const twin = channels.map((channel, index) => {
    const share = Math.min(Math.max(channel + shift, 0), 1);
    return Math.round(GROUND[index] + share * (INK[index] - GROUND[index]));
  });
  return `rgb(${twin.join(" ")})`;
}
