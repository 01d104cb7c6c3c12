// The page's small pictures, each one stroke on a 24 by 24 grid.

/** @type {Record<string, string>} */
const STROKES = {
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  colour: "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z",
  highlight: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  several: "M4 4h11v11H4zM19 9h1v11H9v-1",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  enlarge: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  "my-grid": "M4 4h16v16H4zM4 12h16M12 4v16",
  make: "M4 4h16v16H4zM8 12h8M12 8v8",
  learn: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1zv14",
  games: "M3 6h7l2 2h9v11H3z",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  done: "M5 13l5 5L20 7",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
};

/** @param {string} name */
export function icon(name) {
  const [picture, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  path.setAttribute("d", STROKES[name]);
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.classList.add("icon");
  picture.append(path);
  return picture;
}
