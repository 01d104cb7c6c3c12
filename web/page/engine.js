// The WebAssembly files behind the API. None is fetched before its first call.
import { Pool } from "./pool.js";

const solver = new Pool("whydoku", new URL("./whydoku.wasm", import.meta.url));
export const pictureReader = new Pool("photo", new URL("./photo.wasm", import.meta.url));
export const pdfWriter = new Pool("worksheet", new URL("./worksheet.wasm", import.meta.url), [
  new URL("./fonts/regular.ttf", import.meta.url),
  new URL("./fonts/bold.ttf", import.meta.url),
]);

/**
 * One of the calls in web/engine/engines/solver/main.rs.
 * @param {object} call @param {import("./pool.js").Circumstances} options
 */
export const engine = (call, options) => solver.json(call, options);
