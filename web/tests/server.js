// A folder on a local server.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// Hosts often serve a page from a folder, so no address in it may start at the root.
const FOLDER = "/some/folder/";

/** `served` holds the files sent so far. A test may set `edit` to change them, or `isDown` to cut the line. */
export async function serve(folder) {
  const site = { served: new Map(), edit: (_name, body) => body, isDown: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.destroy();
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body = pathname.startsWith(FOLDER) && (await readFile(join(folder, name)).catch(() => {}));
    if (!body) return response.writeHead(404).end();
    site.served.set(name, body);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(site.edit(name, body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, close });
}
