export { default, install, run } from "./whydoku.bindings.js";
