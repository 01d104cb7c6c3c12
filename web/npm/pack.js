// Makes the npm package from a built page: node web/npm/pack.js SITE FOLDER
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [site, destination] = process.argv.slice(2).map((path) => resolve(path));
if (!destination) throw new Error("name the built page, and then a folder for the package");
const own = (path) => fileURLToPath(new URL(path, import.meta.url));
const cargo = (field) =>
  new RegExp(`^${field} = "(.*)"`, "m").exec(readFileSync(own("../../Cargo.toml"), "utf8"))[1];
const scratch = mkdtempSync(join(tmpdir(), "whydoku-"));
const [folder, types] = ["package", "types"].map((name) => join(scratch, name));

mkdirSync(folder);
for (const name of readdirSync(site).filter((file) => file !== "service-worker.js")) {
  if (name.endsWith(".js")) {
    // The page has no bundler to choose a platform, so only the package names it by a condition.
    writeFileSync(
      join(folder, name),
      readFileSync(join(site, name), "utf8").replace('"./platform.js"', '"#platform"'),
    );
  } else if (/\.wasm$|^fonts$|^languages$/.test(name) && name !== "lessons.wasm") {
    cpSync(join(site, name), join(folder, name), { recursive: true });
  }
}
for (const path of [
  "platform.node.js",
  "worker.node.js",
  "README.md",
  "../../LICENSE-MIT",
  "../../LICENSE-APACHE",
]) {
  cpSync(own(path), join(folder, basename(path)));
}

execFileSync(own("../node_modules/.bin/tsc"), ["--project", own("tsconfig.json"), "--outDir", types], {
  stdio: "inherit",
});
cpSync(join(types, "whydoku.d.ts"), join(folder, "whydoku.d.ts"));

const manifest = {
  ...Object.fromEntries(["name", "version", "description", "license"].map((field) => [field, cargo(field)])),
  type: "module",
  engines: { node: ">=20" },
  exports: { types: "./whydoku.d.ts", default: "./whydoku.js" },
  imports: { "#platform": { node: "./platform.node.js", default: "./platform.js" } },
};
writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
mkdirSync(destination, { recursive: true });
execFileSync("npm", ["pack", "--silent", "--pack-destination", destination], {
  cwd: folder,
  stdio: "inherit",
});
rmSync(scratch, { recursive: true });
