// The npm package, installed in an empty folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { DESKTOP } from "../browser.js";
import { shows } from "../player.js";
import { CHROMIUM_ONLY, P, command, visit } from "../site.js";

const USE = `
import { explain, read, worksheet } from "whydoku";

const [found] = await read("${P}");
if ("error" in found) throw new Error(found.error);
const { steps } = await explain(found.puzzle, { language: "ms", voice: "beginner" });
const said = steps[0].text + " " + (await worksheet([found.puzzle])).type;
`;

test("the package has types, and runs in Node and through a bundler", CHROMIUM_ONLY, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" }).trim();
  const web = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const files = {
    "package.json": '{"type": "module"}',
    "node.js": `${USE}console.log(said);`,
    "picture.js": `import { readFileSync } from "node:fs";
      import { readPicture } from "whydoku";
      console.log((await readPicture(new Blob([readFileSync(process.argv[2])]))).puzzle.size);`,
    "typed.ts": `${USE}// @ts-expect-error\nawait explain(found.puzzle, { voice: "pirate" });`,
    "index.html": `<link rel="icon" href="data:,"><main></main><script type="module">${USE}
      document.querySelector("main").appendChild(document.createElement("h1")).append(said);</script>`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const archive = run("node", web("npm/pack.js"), resolve(process.env.SITE), ".");
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${archive}`);

  const expected = `${command("explain", P, "--language", "ms", "--voice", "beginner")[0].steps[0].text} application/pdf`;
  assert.equal(run("node", "node.js"), expected);
  assert.equal(run("node", "picture.js", web("../fixtures/photos/six.webp")), "6");
  run(
    web("node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2024",
    "typed.ts",
  );
  run(web("node_modules/.bin/vite"), "build", "--base", "./", "--logLevel", "error");
  await shows(await visit(t, DESKTOP, "", { folder: join(folder, "dist") }), "h1", expected);
});
