// The two WebAssembly files. Neither is fetched before its first call.
import { Pool } from "./pool.js";

const solver = new Pool("whydoku");
export const pdfWriter = new Pool("worksheet");

/** One of the calls in web/engine/src/calls.rs. @param {object} call @param {AbortSignal} [signal] */
export async function engine(call, signal) {
  return JSON.parse(new TextDecoder().decode(await solver.run(call, signal)));
}
