// Serves one build of the page from a cache. offline.rs puts `BUILD` before this script.

/** Several copies of the page may share an origin, each in its own folder. */
const FAMILY = `whydoku ${registration.scope} `;
const CACHE = FAMILY + BUILD.version;

/** Asks the server, since the browser's own cache may hold a file of the build before. */
const fresh = (name) => new Request(name, { cache: "no-cache" });

async function keep(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(name);
  if (kept) return kept;
  const response = await fetch(fresh(name));
  if (response.ok) await cache.put(name, response.clone()).catch(() => {});
  return response;
}

/** A screen's neighbours come with it, so that all its links work offline. */
function keepWithNeighbours(name) {
  const folder = name.slice(0, name.lastIndexOf("/") + 1);
  const isWanted = (other) => other === name || (folder.startsWith("app/") && other.startsWith(folder));
  return Promise.allSettled(BUILD.onDemand.filter(isWanted).map(keep));
}

/** The file that an address means, if it is of this page. */
function nameOf(address) {
  const [path] = address.split(/[?#]/);
  return path.startsWith(registration.scope) ? path.slice(registration.scope.length) || "index.html" : "";
}

async function install() {
  const used = await Promise.all(BUILD.onDemand.map((name) => caches.match(name)));
  const names = [...BUILD.core, ...BUILD.onDemand.filter((_, index) => used[index])];
  await (await caches.open(CACHE)).addAll(names.map(fresh));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(name) {
  const response = await keep(name);
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data.takeOver) event.waitUntil(skipWaiting());
  const used = (event.data.used ?? []).map(nameOf).filter((name) => BUILD.onDemand.includes(name));
  event.waitUntil(Promise.all(used.map(keepWithNeighbours)));
});
addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method !== "GET" || ![...BUILD.core, ...BUILD.onDemand].includes(name)) return;
  const response = answer(name);
  event.respondWith(response);
  if (BUILD.onDemand.includes(name)) event.waitUntil(response.then(() => keepWithNeighbours(name)));
});
