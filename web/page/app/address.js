// A puzzle in the part of the address after `#`, which no server sees: `puzzle=` with text in any
// format, or `packed=` with the same text deflated and in base64. `&for=` may follow, with how to show it.
import { read } from "../whydoku.js";
import { usualBox } from "./cells.js";
import { callOptions } from "./state/settings.js";
import { word } from "./words.js";
/** @import { Found, Puzzle } from "../whydoku.js" */

const MOST_BYTES = 1_000_000;
const MANNER = /&for=(children|letters|colours|shapes)$/;

/** The puzzle's own address, and how the link asks to show it. @param {string} link */
export const partsOf = (link) => ({ address: link.replace(MANNER, ""), manner: MANNER.exec(link)?.[1] });

/** The hash of a whole link to any copy of this page. @param {string} text */
export const addressIn = (text) => /^https?:\/\/[^\s#]*(#(?:puzzle|packed)=\S+)$/.exec(text.trim())?.[1];

/** @param {string} address @param {string} manner `children`, or the symbols. */
export const linkTo = (address, manner) => (manner === "digits" ? address : `${address}&for=${manner}`);

/** The address holds the rules alone, never a solution that came with them. @param {Puzzle} puzzle */
export async function addressOf({ id, size, box, regions, givens, candidates, constraints, dots }) {
  const isPlain = !id && !regions && !candidates && !constraints?.length;
  if (isPlain && [4, 6, 9].includes(size) && String(box) === String(usualBox(size))) {
    // Messaging apps cut the full stops off the end of a link.
    return `#puzzle=${givens?.replaceAll(".", "0")}`;
  }
  const text = JSON.stringify({ id, size, box, regions, givens, candidates, constraints, dots });
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#packed=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} address @returns {Promise<Found>} */
export async function puzzleAt(address) {
  const [, form, value] = /^#(puzzle|packed)=(.*)/.exec(address) ?? [];
  if (!form) throw new Error(word("no-screen"));
  let text;
  try {
    text = form === "puzzle" ? decodeURIComponent(value) : await unpack(value);
  } catch (cause) {
    throw new Error(word("link-cut-short"), { cause });
  }
  const [found = { error: word("link-empty") }] = await read(text, callOptions());
  if ("error" in found) throw new Error(word("link-unreadable", { cause: found.error }));
  return found;
}

/** @param {string} base64 */
function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  let length = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      length += chunk.length;
      if (length > MOST_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(limit)).text();
}
