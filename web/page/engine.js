// The two WebAssembly files. Neither is fetched before its first call.
import { Pool } from "./pool.js";

const solver = new Pool(new URL("whydoku.wasm", import.meta.url));
export const pdfWriter = new Pool(new URL("worksheet.wasm", import.meta.url));

/** One of the calls in src/web/mod.rs. @param {object} call @param {AbortSignal} [signal] */
export async function engine(call, signal) {
  return JSON.parse(new TextDecoder().decode(await solver.run(call, signal)));
}
