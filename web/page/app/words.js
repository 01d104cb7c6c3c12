// The page's own words that a child may meet, in English and machine-translated Malay.
import { marksOf } from "./kinds.js";
import { language } from "./settings.js";
/** @import { Puzzle } from "../whydoku.js" */

/** @type {Record<string, [string, string]>} */
const WORDS = {
  make: ["New puzzle", "Baharu"],
  paste: ["Paste", "Tampal"],
  enter: ["Enter", "Masukkan"],
  worksheet: ["Worksheet", "Lembaran"],
  children: ["Children", "Kanak-kanak"],
  pencil: ["Pencil", "Pensel"],
  erase: ["Erase", "Padam"],
  undo: ["Undo", "Buat asal"],
  redo: ["Redo", "Buat semula"],
  hint: ["Hint", "Petunjuk"],
  check: ["Check my work", "Semak kerja saya"],
  why: ["Why this cell?", "Mengapa petak ini?"],
  solve: ["All steps", "Semua langkah"],
  close: ["Close", "Tutup"],
  stop: ["Stop", "Berhenti"],
  back: ["Back", "Kembali"],
  next: ["Next", "Seterusnya"],
  more: ["Tell me more", "Beritahu lagi"],
  apply: ["Write it in", "Isikan"],
  mend: ["Put it right", "Betulkan"],
  rules: ["Rules", "Peraturan"],
  share: ["Copy link", "Salin pautan"],
  copied: ["Link copied", "Pautan disalin"],
  restart: ["Start again", "Mula semula"],
  thinking: ["Thinking…", "Sedang berfikir…"],
  rung: ["Hint {} of 4", "Petunjuk {} daripada 4"],
  step: ["Step {} of {}", "Langkah {} daripada {}"],
  result: ["Result", "Keputusan"],
  mistake: ["Something is wrong", "Ada yang salah"],
  solved: ["Solved!", "Selesai!"],
  right: ["So far, so good", "Bagus setakat ini"],
  "right-text": ["Everything that you have written is right.", "Semua yang kamu isi betul."],
  place: ["Row {}, column {}", "Baris {}, lajur {}"],
  empty: ["empty", "kosong"],
  given: ["given", "diberi"],
  wrong: ["wrong", "salah"],
  repeated: ["repeated", "berulang"],
  pencilled: ["pencil marks {}", "tanda pensel {}"],
  greater: ["greater than {}", "lebih besar daripada {}"],
  less: ["less than {}", "lebih kecil daripada {}"],
  difference: ["differs from {} by {}", "beza dengan {} ialah {}"],
  ratio: ["with {}, one is {} times the other", "dengan {}, satu ialah {} kali yang lain"],
  sum: ["with {} adds up to {}", "jumlah dengan {} ialah {}"],
  region: ["region {}", "kawasan {}"],
  "rule-lines": [
    "Fill the grid so that every row and column has one of each.",
    "Isi grid supaya setiap baris dan lajur ada satu daripada setiap jenis.",
  ],
  "rule-boxes": ["So must every box with a thick border.", "Begitu juga setiap kotak bergaris tebal."],
  "rule-diagonals": ["So must both long diagonals.", "Begitu juga kedua-dua pepenjuru panjang."],
  "rule-greater": ["A sign points at the smaller number.", "Tanda menunjuk ke nombor yang lebih kecil."],
  "rule-difference": [
    "A number between two cells is their difference.",
    "Nombor di antara dua petak ialah bezanya.",
  ],
  "rule-dot": [
    "A white dot joins numbers that differ by 1.",
    "Titik putih menyambung nombor yang berbeza 1.",
  ],
  "rule-ratio": [
    "At a black dot one number is double the other; at ×3, three times.",
    "Pada titik hitam, satu nombor dua kali yang lain; pada ×3, tiga kali.",
  ],
  "rule-double": [
    "At a black dot one number is double the other.",
    "Pada titik hitam, satu nombor dua kali yang lain.",
  ],
  "rule-xv": [
    "Numbers add up to 10 at an X, and to 5 at a V.",
    "Jumlah nombor ialah 10 pada X, dan 5 pada V.",
  ],
  "rule-sum": [
    "A number after + is the total of its two cells.",
    "Nombor selepas + ialah jumlah dua petak itu.",
  ],
  "rule-thermo": [
    "Numbers rise along a thermometer from its bulb.",
    "Nombor menaik di sepanjang termometer dari bebulinya.",
  ],
  "rule-all-marked": ["Every such pair is marked.", "Setiap pasangan begitu ditanda."],
};

/** @param {string} key @param {(string | number)[]} values One for each `{}`. */
export function word(key, ...values) {
  return WORDS[key][language() === "ms" ? 1 : 0].replaceAll("{}", () => String(values.shift()));
}

/** Sets an element's text and language. @param {HTMLElement} target @param {string} text */
export function write(target, text) {
  target.textContent = text;
  target.lang = language();
}

export function translatePage() {
  for (const target of document.querySelectorAll("[data-word]")) {
    if (target instanceof HTMLElement) write(target, word(target.dataset.word ?? ""));
  }
}

/** The rules, with each mark named as the engine draws it. @param {Puzzle} puzzle */
export function rulesOf(puzzle) {
  const marks = marksOf(puzzle);
  const has = (/** @type {RegExp} */ pattern) => marks.some((mark) => pattern.test(mark));
  const rules = [
    "lines",
    (puzzle.box || puzzle.regions) && "boxes",
    has(/^diagonals/) && "diagonals",
    has(/^greater/) && "greater",
    has(/^thermo/) && "thermo",
    has(/^difference/) && (has(/^greater|^difference:(?!1$)/) ? "difference" : "dot"),
    has(/^ratio/) && (has(/^ratio:(?!2$)/) ? "ratio" : "double"),
    has(/^sum/) && (has(/^sum:(?!5$|10$)/) ? "sum" : "xv"),
    puzzle.constraints?.some(({ type }) => type === "all-marked") && "all-marked",
  ];
  return rules.flatMap((rule) => (rule ? word(`rule-${rule}`) : [])).join(" ");
}
