// The two WebAssembly files. Neither is fetched before its first call.
import { Pool } from "./pool.js";

const solver = new Pool("whydoku", new URL("./whydoku.wasm", import.meta.url));
export const pdfWriter = new Pool("worksheet", new URL("./worksheet.wasm", import.meta.url), [
  new URL("./fonts/regular.ttf", import.meta.url),
  new URL("./fonts/bold.ttf", import.meta.url),
]);

/**
 * One of the calls in web/engine/src/calls.rs.
 * @param {object} call @param {{signal?: AbortSignal, language?: string}} options
 */
export async function engine(call, options) {
  return JSON.parse(new TextDecoder().decode(await solver.run(call, options)));
}
