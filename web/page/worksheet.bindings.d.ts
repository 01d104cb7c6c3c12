export { default, install, run } from "./whydoku.bindings.js";
export function add_font(file: Uint8Array): void;
