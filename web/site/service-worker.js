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
  if (BUILD.onDemand.includes(event.data.keep)) event.waitUntil(keep(event.data.keep).catch(() => {}));
});
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const name = address.slice(registration.scope.length) || "index.html";
  if (BUILD.core.includes(name) || BUILD.onDemand.includes(name)) event.respondWith(answer(name));
});
